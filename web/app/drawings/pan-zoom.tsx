// A flat picture to drag, pinch and scroll.
import { useSignal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { Scan, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Size } from "../../pictures/picture.ts";
import { ARROWS } from "../../viewer/input.ts";
import { IconButton } from "../stage/icon-button.tsx";

const MARGIN_PX = 10;
const MOST_WIDTH_PX = 16_000;
const ZOOM_STEP = 1.5;
const ARROW_STEP_PX = 60;
const HELP = "Arrow keys move it, plus and minus zoom, and F fits it.";

interface Props extends Size {
  label: string;
  /** Each fills the paper. It is laid out at its zoomed size and never stretched, so vectors stay sharp. */
  children: ComponentChildren;
}

export function PanZoom({ width, height, label, children }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const place = useSignal(zoomIdentity);
  const behaviour = useMemo(() => zoom<HTMLDivElement, unknown>().duration(0), []);
  const target = () => select(frame.current as HTMLDivElement);

  const fit = (): void => {
    const { clientWidth: across = 0, clientHeight: down = 0 } = frame.current ?? {};
    const scale = Math.min((across - 2 * MARGIN_PX) / width, (down - 2 * MARGIN_PX) / height);
    if (!(scale > 0)) return;
    const margin = MARGIN_PX / scale;
    behaviour.scaleExtent([scale, Math.max(scale, MOST_WIDTH_PX / Math.max(width, height))]).translateExtent([
      [-margin, -margin],
      [width + margin, height + margin],
    ]);
    const fitted = zoomIdentity.translate((across - scale * width) / 2, (down - scale * height) / 2).scale(scale);
    behaviour.transform(target(), fitted);
  };
  const zoomBy = (factor: number): void => behaviour.scaleBy(target(), factor);

  useLayoutEffect(() => {
    behaviour.on("zoom", ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => (place.value = transform));
    target().call(behaviour);
    const observer = new ResizeObserver(fit);
    observer.observe(frame.current as HTMLDivElement);
    return () => observer.disconnect();
  }, [width, height]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    const step = ARROW_STEP_PX / place.value.k;
    if (arrow) behaviour.translateBy(target(), -step * arrow[0], -step * arrow[1]);
    else if (event.key === "+" || event.key === "=") zoomBy(ZOOM_STEP);
    else if (event.key === "-") zoomBy(1 / ZOOM_STEP);
    else if (event.key.toLowerCase() === "f") fit();
    else return;
    event.preventDefault();
  };

  const { x, y, k } = place.value;
  return (
    <div class="pan-zoom">
      <div ref={frame} tabIndex={0} role="group" aria-label={`${label}. ${HELP}`} onKeyDown={onKeyDown}>
        <div class="paper" style={{ translate: `${x}px ${y}px`, width: `${k * width}px`, height: `${k * height}px` }}>
          {children}
        </div>
      </div>
      <span class="zoom-buttons">
        <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
        <IconButton icon={Scan} label="Show the whole drawing" onClick={fit} />
      </span>
    </div>
  );
}

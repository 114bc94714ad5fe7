// Our own drawing of the open design, redrawn as it changes.
import { fromUint8Array } from "js-base64";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { platform } from "#picture-platform";
import type { Drawing } from "../../kernel/operations/drawing.ts";
import { Spinner } from "../components/controls.tsx";
import { useApp } from "../state/app.ts";
import { FinishedNote } from "../timeline/finished-note.tsx";
import { useImageUrl, useLatest } from "./hooks.ts";
import { PanZoom } from "./pan-zoom.tsx";
import { Pane } from "./pane.tsx";
import { SheetChoices, SheetDownloads } from "./sheet-controls.tsx";
import { panes, sheetOptions } from "./state.ts";

let fontFace: string | undefined;

/** An image can use only the fonts that it carries, and the labels were placed for this one. */
async function withFont(drawing: Drawing): Promise<Drawing> {
  fontFace ??= `@font-face{font-family:"DejaVu Sans";src:url(data:font/ttf;base64,${fromUint8Array(await platform.load("font"))})}`;
  return { ...drawing, svg: drawing.svg.replace(/<\/svg>\s*$/, `<style>${fontFace}</style></svg>`) };
}

export function SheetPane(): JSX.Element {
  const { workbench } = useApp();
  const document = workbench.design.value;
  const options = sheetOptions.value;
  const { value, problem, busy } = useLatest(
    async () => withFont((await workbench.background.ask("draw", { document, ...options })).result),
    [document, options],
  );
  const url = useImageUrl(value?.svg);
  // A body and a cutting plane belong to one design, and to the pane that shows that they are chosen.
  useEffect(
    () => () => void (sheetOptions.value = { projection: sheetOptions.value.projection }),
    [workbench.session.value],
  );
  const dimensions = value?.dimensions.flatMap(({ text, view }) => (view ? [text] : [])) ?? [];
  return (
    <Pane title="Drawing" isSheet heading={<SheetDownloads />} busy={busy} onClose={() => (panes.sheet.value = false)}>
      {value ? (
        <PanZoom width={value.size[0]} height={value.size[1]} label="The sheet">
          <img src={url} alt={`Dimensioned views: ${dimensions.join("; ")}`} />
        </PanZoom>
      ) : (
        <p class="drawing-note" aria-live="polite">
          {busy && <Spinner />} {busy ? "Drawing…" : problem}
        </p>
      )}
      {workbench.built.value?.report.ok === false && (
        <p class="drawing-bar wary">A step or a check fails, so this drawing cannot be downloaded.</p>
      )}
      <FinishedNote subject="This is the drawing" />
      <SheetChoices />
    </Pane>
  );
}

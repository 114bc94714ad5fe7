// Puts a viewer on a canvas for as long as the component lives. three.js loads after the page.
import { useSignal, type ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import type { Hit } from "../../viewer/viewer.ts";
import { useApp } from "../state/app.ts";
import { bindViewer } from "./bind-viewer.ts";

const NO_WEBGL = "This browser has no WebGL 2, so the model is not drawn. Checks and export still work.";
const NOT_LOADED = "The 3D view could not be downloaded. Once you are online, reload the page.";
const CONTEXT_LOST = "The browser has taken the graphics away. The model returns when it gives them back.";

export interface ViewerState {
  hovered: ReadonlySignal<Hit | undefined>;
  gridSpacingMm: ReadonlySignal<number | undefined>;
  /** Why nothing is drawn. */
  trouble: ReadonlySignal<string | undefined>;
}

export function useViewer(canvas: RefObject<HTMLCanvasElement | null>): ViewerState {
  const { workbench, files } = useApp();
  const hovered = useSignal<Hit | undefined>(undefined);
  const gridSpacingMm = useSignal<number | undefined>(undefined);
  const trouble = useSignal<string | undefined>(undefined);

  const onPick = (hit: Hit | undefined): void => {
    if (!hit) workbench.selection.clear();
    else if (files.choosingFace.value) void files.export("dxf", hit.faces[0]);
    else void workbench.selection.toggle({ kind: hit.kind, body: hit.body, index: hit.index });
  };

  useEffect(() => {
    const start = async (): Promise<(() => void) | undefined> => {
      const { Viewer } = await import("../../viewer/viewer.ts");
      if (!canvas.current) return undefined;
      trouble.value = NO_WEBGL;
      const viewer = new Viewer(canvas.current, {
        onPick,
        onHover: (hit) => (hovered.value = hit),
        onDraw: (bearings) => (gridSpacingMm.value = bearings.gridSpacingMm),
        onContext: (lost) => (trouble.value = lost ? CONTEXT_LOST : undefined),
      });
      trouble.value = undefined;
      canvas.current.after(viewer.hud);
      workbench.view.viewer.value = viewer;
      const unbind = bindViewer(viewer, workbench);
      const unsubscribe = files.choosingFace.subscribe((face) => viewer.pickable(face ? ["face"] : ["face", "edge"]));
      return () => {
        unsubscribe();
        unbind();
        workbench.view.viewer.value = undefined;
        viewer.dispose();
      };
    };
    const started = start().catch(() => void (trouble.value ??= NOT_LOADED));
    return () => void started.then((stop) => stop?.());
  }, []);

  return { hovered, gridSpacingMm, trouble };
}

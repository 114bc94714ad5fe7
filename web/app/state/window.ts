// What happens to the window as a whole.
import type { App } from "./app.ts";
import { receive } from "./receive.ts";
import { saveStateOf } from "./unsaved.ts";

/** A browser remembers that an import failed, so only a reload helps. */
const MISSING_SCRIPT = {
  code: "unavailable",
  message: "A part of the page could not be downloaded: the connection is down, or Trammel has been updated.",
};

export function listenToWindow(app: App): void {
  const { library, conversation, parameters, files, workbench } = app;

  addEventListener("beforeunload", (event) => {
    const isKept = ["saved", "untouched"].includes(saveStateOf(app));
    const unsent = conversation.attachments.pending.value.length > 0;
    if (!isKept || conversation.running.value || unsent) event.preventDefault();
  });

  // Vite shows each failed import here before it rejects, so whoever catches it has words fit for the user.
  addEventListener("vite:preloadError", ({ payload }) => Object.assign(payload, MISSING_SCRIPT));

  addEventListener("online", () => workbench.failure.value && void workbench.rebuild());

  const idle = (): boolean =>
    !conversation.running.value && parameters.drafts.value.size === 0 && saveStateOf(app) === "saved";
  // If this cannot read, the next write finds out what another tab did.
  addEventListener("focus", () => void library.catchUp(idle).catch(() => undefined));

  // A tab that was frozen has not heard of a deletion, and clearing the site's data tells nobody.
  for (const type of ["focus", "pageshow", "visibilitychange"]) addEventListener(type, () => void library.secure());

  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
    event.preventDefault();
    // A field hands over its value when it loses the focus.
    if (document.activeElement?.matches("input, .number textarea")) (document.activeElement as HTMLElement).blur();
    void files.save();
  });

  // Left to itself, the browser would leave the page to show a dropped file.
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const dropped = [...(event.dataTransfer?.files ?? [])];
    if (dropped.length === 0) return;
    event.preventDefault();
    void receive(app, dropped);
  });
}

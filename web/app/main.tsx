import "@fontsource-variable/inter/wght.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/conversation.css";
import "./styles/composer.css";
import "./styles/viewport.css";
import "./styles/inspector.css";
import "./styles/overlays.css";
import { render } from "preact";
import { browserKernel } from "../kernel/browser.ts";
import { Page } from "./components/page.tsx";
import { AppContext, createApp } from "./state/app.ts";

const app = createApp(browserKernel());

addEventListener("beforeunload", (event) => {
  if (app.workbench.unsaved.value || app.conversation.running.value) event.preventDefault();
});

addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
  event.preventDefault();
  // A field hands over its value when it loses the focus.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  void app.files.save();
});

// Left to itself, the browser would leave the page to show a dropped file.
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void app.files.open(file);
});

render(
  <AppContext.Provider value={app}>
    <Page />
  </AppContext.Provider>,
  document.body,
);

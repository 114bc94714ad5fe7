import "@fontsource-variable/inter/wght.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/header.css";
import "./styles/conversation.css";
import "./styles/entries.css";
import "./styles/findings.css";
import "./styles/composer.css";
import "./styles/viewport.css";
import "./styles/inspector.css";
import "./styles/parameters.css";
import "./styles/checks.css";
import "./styles/bodies.css";
import "./styles/overlays.css";
import "./styles/fields.css";
import { render } from "preact";
import { config } from "zod/mini";
import { Page } from "./components/page.tsx";
import { keepOffline } from "./offline/register.ts";
import { AppContext, createApp } from "./state/app.ts";
import { arrive } from "./state/arrival.ts";
import { shelf } from "./state/storage.ts";
import { listenToWindow } from "./state/window.ts";

// Zod would otherwise try `new Function`, which the page's policy forbids.
config({ jitless: true });

const app = createApp();
listenToWindow(app);
// First, since it puts back the address that the page had before.
app.connection.finishSignIn().catch((thrown: unknown) => app.prompts.tell("You are not signed in", thrown));
void arrive(app, shelf("sessionStorage"));
void app.startup.load(app.workbench);
keepOffline(app);

document.body.replaceChildren();
render(
  <AppContext.Provider value={app}>
    <Page />
  </AppContext.Provider>,
  document.body,
);

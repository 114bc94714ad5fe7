// What a tab opens with, and what it leaves behind for a reload.
import { effect } from "@preact/signals";
import type { Expression } from "../../kernel/document.ts";
import { isLink } from "../../share/fragment.ts";
import { side } from "../code/state.ts";
import type { App } from "./app.ts";
import { namesDesign } from "./files.ts";
import { showExample } from "./startup.ts";
import type { Shelf } from "./storage.ts";

const OPEN_DESIGN = "trammel.open";
const IN_CODE = "trammel.in-code";
const UNSENT = "trammel.unsent";

/** What was typed but is not yet in the log. */
interface Unsent {
  request: string;
  parameters: [string, Expression][];
}

function unsentOf({ conversation, parameters }: App): Unsent {
  const waiting = [...parameters.drafts.value].filter(([, { problem }]) => problem === undefined);
  return { request: conversation.draft.value, parameters: waiting.map(([name, { value }]) => [name, value]) };
}

async function restore(app: App, id: string, { parameters }: Unsent): Promise<void> {
  const opened = await app.library.open(id).catch((thrown: unknown) => {
    app.prompts.tell("The design could not be opened again", thrown);
  });
  if (!opened) return;
  for (const [name, value] of parameters) app.parameters.commit(name, value);
  app.conversation.offerToGoOn();
}

/** Opens what the address holds, or else what this tab had open. From then on a reload comes back to the same. */
export async function arrive(app: App, tab: Shelf): Promise<void> {
  const { files, library, conversation, workbench } = app;
  const unsent = JSON.parse(tab.getItem(UNSENT) ?? '{"request": "", "parameters": []}') as Unsent;
  tab.removeItem(UNSENT);
  conversation.draft.value = unsent.request;
  addEventListener("pagehide", () => tab.setItem(UNSENT, JSON.stringify(unsentOf(app))));
  if (tab.getItem(IN_CODE) === "true") side.value = "code";
  side.subscribe((chosen) => tab.setItem(IN_CODE, String(chosen === "code")));
  addEventListener("hashchange", () => {
    if (isLink(location.hash)) void files.openAddress(location.href);
  });

  const first = workbench.session.value;
  const id = tab.getItem(OPEN_DESIGN);
  if (id === null && !namesDesign(location.href)) void showExample(workbench);
  await files.openAddress(location.href);
  if (id !== null && workbench.session.value === first && first.log.length === 0) await restore(app, id, unsent);

  effect(() => {
    const open = library.openId.value;
    if (open !== undefined) tab.setItem(OPEN_DESIGN, open);
    else if (library.state.value === "untouched") tab.removeItem(OPEN_DESIGN);
    // A link that did not open stays in the address bar, for a reload to try again.
    if (open === undefined && workbench.session.value === first) return;
    history.replaceState(null, "", library.source.value?.address ?? location.pathname);
  });
}

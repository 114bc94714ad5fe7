// The one place where the page's parts are wired together.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Kernel } from "../../kernel/client.ts";
import { ModelConnection } from "./connection.ts";
import { Conversation } from "./conversation.ts";
import { Files } from "./files.ts";
import { Parameters } from "./parameters.ts";
import { Prompts } from "./prompts.ts";
import { shelf } from "./storage.ts";
import { Theme } from "./theme.ts";
import { Workbench } from "./workbench.ts";

export interface App {
  workbench: Workbench;
  parameters: Parameters;
  files: Files;
  connection: ModelConnection;
  conversation: Conversation;
  prompts: Prompts;
  theme: Theme;
}

export function createApp(kernel: Kernel): App {
  const device = shelf("localStorage");
  const prompts = new Prompts();
  const workbench = new Workbench(kernel);
  const parameters = new Parameters(workbench);
  const files = new Files(workbench, parameters, prompts);
  const connection = new ModelConnection(shelf("sessionStorage"), device);
  const conversation = new Conversation({ workbench, connection, files, prompts });
  return { workbench, parameters, files, connection, conversation, prompts, theme: new Theme(device) };
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("This component must be inside AppContext.");
  return app;
}

// The one place where the page's parts are wired together.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { browserKernel } from "../../kernel/browser.ts";
import { ModelConnection } from "./connection.ts";
import { Conversation } from "./conversation.ts";
import { Files } from "./files.ts";
import { Library } from "./library.ts";
import { Parameters } from "./parameters.ts";
import { Prompts } from "./prompts.ts";
import { Startup } from "./startup.ts";
import { shelf } from "./storage.ts";
import { Theme } from "./theme.ts";
import { Workbench } from "./workbench.ts";

export interface App {
  workbench: Workbench;
  parameters: Parameters;
  library: Library;
  files: Files;
  connection: ModelConnection;
  conversation: Conversation;
  prompts: Prompts;
  startup: Startup;
  theme: Theme;
}

export function createApp(): App {
  const device = shelf("localStorage");
  const prompts = new Prompts();
  const startup = new Startup();
  const workbench = new Workbench(browserKernel({ onDownload: startup.onDownload }));
  const parameters = new Parameters(workbench);
  const library = new Library(workbench, prompts);
  const files = new Files({ workbench, parameters, library, prompts });
  const connection = new ModelConnection(shelf("sessionStorage"), device);
  const conversation = new Conversation({ workbench, connection, files, library, prompts });
  return {
    workbench,
    parameters,
    library,
    files,
    connection,
    conversation,
    prompts,
    startup,
    theme: new Theme(device),
  };
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("This component must be inside AppContext.");
  return app;
}

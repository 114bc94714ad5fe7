import type { Connection } from "../providers/catalogue.ts";

/** How a model acts: by tool calls, by fenced code blocks, or by naming operation families as the controller does. */
export const PROTOCOLS = ["tools", "code", "controller"] as const;
export type Protocol = (typeof PROTOCOLS)[number];

/** Every server lists a model under its file's name or an alias, so the name is all that a user has to choose. */
export const CONTROLLER_NAME = "trammel-controller";

/** The one that a connection starts with. */
export function protocolOf({ protocol, model }: Connection): Protocol {
  return protocol ?? (model.toLowerCase().includes(CONTROLLER_NAME) ? "controller" : "tools");
}

/** A model that was trained to name operation families, and knows neither the tools nor their prompt. */
export function isController(connection: Connection): boolean {
  return protocolOf(connection) === "controller";
}

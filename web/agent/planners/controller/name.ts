import type { Connection } from "../../providers/catalogue.ts";

/** Every server lists a model under its file's name or an alias, so the name is all that a user has to choose. */
export const CONTROLLER_NAME = "trammel-controller";

/** A model that was trained to name operation families, and knows neither the tools nor their prompt. */
export function isController({ model }: Connection): boolean {
  return model.toLowerCase().includes(CONTROLLER_NAME);
}

import { readdir } from "node:fs/promises";
import { InputError } from "../status.ts";

/** Many files are about to be written there, and none of the user's may be replaced. */
export async function requireEmpty(folder: string): Promise<void> {
  // A folder that cannot be listed is new, or its first write names the cause.
  const names = await readdir(folder).catch(() => []);
  const others = names.filter((name) => !name.startsWith(".") && !name.endsWith(".lock"));
  if (others.length > 0) throw new InputError(`${folder} holds other files. Name a new or empty folder.`);
}

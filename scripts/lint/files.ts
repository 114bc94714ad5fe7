import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { root, run } from "../setup/system.mjs";

/** All that git tracks or would, from the repository's root. */
export function files(...patterns: string[]): string[] {
  const listed = run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard", ...patterns], {
    stdio: "pipe",
  });
  return listed.split("\0").filter((file) => file !== "" && existsSync(path.join(root, file)));
}

export function textOf(file: string): string {
  return readFileSync(path.join(root, file), "utf8");
}

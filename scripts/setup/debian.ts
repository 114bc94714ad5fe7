import { existsSync } from "node:fs";
import { run } from "./system.mjs";

/** Does nothing but as root on Debian itself. Ubuntu has apt-get too, but its browsers are only pointers to snaps. */
export function installFromDebian(packages: string[]): void {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version") || existsSync("/etc/lsb-release")) return;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update"], { env });
  run("apt-get", ["install", "--yes", "--no-install-recommends", ...packages], { env });
}

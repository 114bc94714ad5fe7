// Finds a Chromium for the browser tests, or installs one.
import { existsSync } from "node:fs";
import { installFromDebian } from "./debian.ts";
import { findProgram, run, SetupError } from "./system.mjs";

const PROGRAMS = ["chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];
const USUAL_PLACES = [
  "/usr/bin/chromium",
  "/opt/google/chrome/chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** Needs the npm packages to be installed. */
export async function provideChromium(): Promise<string> {
  const chosen = process.env.TRAMMEL_CHROMIUM;
  if (chosen) {
    if (!existsSync(chosen)) throw new SetupError(`TRAMMEL_CHROMIUM is ${chosen}, but there is no such file.`);
    return chosen;
  }
  const downloaded = (await import("@playwright/test")).chromium.executablePath();
  const found = findProgram(PROGRAMS) ?? [...USUAL_PLACES, downloaded].find((file) => existsSync(file));
  if (found) return found;

  console.log("Installing Chromium for the browser tests. Set TRAMMEL_CHROMIUM to use a browser that you have.");
  installFromDebian(["chromium"]);
  const packaged = findProgram(["chromium"]);
  if (packaged) return packaged;
  run("npx", ["playwright", "install", "--no-shell", "chromium"]);
  return downloaded;
}

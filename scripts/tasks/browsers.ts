// The page's main path in Firefox and WebKit. Playwright drives only its own builds of them, so this uses WebDriver.
import path from "node:path";
import { installFromDebian } from "../setup/debian.ts";
import { findProgram, run, SetupError } from "../setup/system.mjs";
import { condaPrefix } from "../setup/toolchain.mjs";

const PACKAGES: Record<string, { programs: string[]; packages: string[] }> = {
  firefox: { programs: ["firefox-esr", "firefox"], packages: ["firefox-esr"] },
  webkit: { programs: ["WebKitWebDriver"], packages: ["webkit2gtk-driver"] },
};
/** Neither has WebGL without a display. */
const DISPLAY = {
  programs: ["xvfb-run"],
  packages: ["xvfb", "xauth", "libgl1", "libgl1-mesa-dri", "libegl1", "libgles2"],
};

function provide({ programs, packages }: typeof DISPLAY): string {
  if (!findProgram(programs)) installFromDebian(packages);
  const found = findProgram(programs);
  if (!found) throw new SetupError(`This task needs Linux, and these packages: ${packages.join(" ")}`);
  return found;
}

export function testInOtherBrowsers(words: string[]): void {
  const env = { ...process.env };
  for (const name of words.length > 0 ? words : Object.keys(PACKAGES)) {
    const needs = PACKAGES[name];
    if (!needs) throw new SetupError(`There is no browser "${name}". Name firefox, webkit, or none for both.`);
    env[`TRAMMEL_${name.toUpperCase()}`] = provide(needs);
  }
  // Debian has no package of Firefox's driver.
  if (env.TRAMMEL_FIREFOX)
    env.TRAMMEL_GECKODRIVER = path.join(condaPrefix("geckodriver", ["geckodriver"]), "bin/geckodriver");
  const test = [process.execPath, "--test", "tests/other-browsers/main-path.test.ts"];
  run(provide(DISPLAY), ["--auto-servernum", "--server-args=-screen 0 1400x1000x24", ...test], { env });
}

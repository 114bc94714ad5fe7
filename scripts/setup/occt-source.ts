import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { cache, findProgram, once, run, SetupError } from "./system.mjs";

export const OCCT_VERSION = "7.8.1";
const DEBIAN_PACKAGE = "opencascade=7.8.1+dfsg1-3";
const DEBIAN_ARCHIVE = "opencascade_7.8.1+dfsg1.orig.tar.xz";
const DEBIAN_SHA256 = "5fe6a6d8c51d64ca823613c1914be0724a5ae7989cb7088c1730af0db8919dcc";
const UPSTREAM = "https://github.com/Open-Cascade-SAS/OCCT.git";
const UPSTREAM_TAG = "V7_8_1";
const UPSTREAM_COMMIT = "bd2a789f15235755ce4d1a3b07379a2e062fdc2e";

/** Each line has a source's origin, label and address. Other publishers' addresses end in /debian/ too. */
export function debianMirrorIn(targets: string): string | undefined {
  return /^Debian\|Debian\|(.+)$/m.exec(targets)?.[1];
}

function debianMirror(): string | undefined {
  if (!findProgram(["apt-get"])) return undefined;
  const ask = (...words: string[]) => run("apt-get", ["indextargets", "--format", ...words], { stdio: "pipe" });
  const known = debianMirrorIn(ask("$(ORIGIN)|$(LABEL)|$(REPO_URI)"));
  if (known || !existsSync("/etc/os-release") || !/^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8")))
    return known;
  // apt knows no origins until its lists are fetched, which in a new container they are not.
  return /^(\S+\/debian\/) main$/m.exec(ask("$(REPO_URI) $(COMPONENT)", "--no-release-info"))?.[1];
}

function fetchFromDebian(folder: string): void {
  const mirror = debianMirror();
  if (!mirror) throw new SetupError("This system does not use Debian's archive.");
  const apt = path.join(folder, "apt");
  for (const part of ["lists/partial", "cache", "parts"]) mkdirSync(path.join(apt, part), { recursive: true });
  // Older systems lack Debian 13's key; the pinned hash below is what vouches for the archive.
  writeFileSync(path.join(apt, "sources.list"), `deb-src [trusted=yes] ${mirror} trixie main\n`);
  const settings = [
    `Dir::Etc::sourcelist=${apt}/sources.list`,
    `Dir::Etc::sourceparts=${apt}/parts`,
    `Dir::State::lists=${apt}/lists`,
    `Dir::Cache=${apt}/cache`,
  ].flatMap((setting) => ["-o", setting]);
  run("apt-get", ["update", "-qq", ...settings], { cwd: apt });
  run("apt-get", ["source", "-qq", "--download-only", ...settings, DEBIAN_PACKAGE], { cwd: apt });
  const archive = path.join(apt, DEBIAN_ARCHIVE);
  const hash = createHash("sha256").update(readFileSync(archive)).digest("hex");
  if (hash !== DEBIAN_SHA256) throw new SetupError(`${DEBIAN_ARCHIVE} has SHA-256 ${hash}, not ${DEBIAN_SHA256}.`);
  run("tar", ["xf", archive, "--strip-components=1", "-C", folder]);
  rmSync(apt, { recursive: true });
}

function fetchFromUpstream(folder: string): void {
  run("git", ["clone", "--quiet", "--depth=1", "--branch", UPSTREAM_TAG, UPSTREAM, folder]);
  const commit = run("git", ["rev-parse", "HEAD"], { cwd: folder, stdio: "pipe" }).trim();
  if (commit !== UPSTREAM_COMMIT) throw new SetupError(`OCCT's ${UPSTREAM_TAG} is ${commit}, not ${UPSTREAM_COMMIT}.`);
}

/** Each source is checked against its pin, so any of them will do. */
export function fetchFromFirst(sources: ((folder: string) => void)[], folder: string): void {
  const failures: string[] = [];
  for (const fetchInto of sources) {
    rmSync(folder, { recursive: true, force: true });
    try {
      fetchInto(folder);
      return;
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      failures.push(error.message);
    }
  }
  const remedy = `Set TRAMMEL_OCCT_SOURCE to a folder with the source of OCCT ${OCCT_VERSION}.`;
  throw new SetupError(["OpenCASCADE could not be fetched.", ...failures, remedy].join("\n"));
}

/** The folder of OCCT's source tree: the user's own, or the pinned release. */
export function occtSource(): string {
  if (process.env.TRAMMEL_OCCT_SOURCE) return path.resolve(process.env.TRAMMEL_OCCT_SOURCE);
  const folder = path.join(cache, `occt-${OCCT_VERSION}-source`);
  once(path.join(folder, ".fetched"), "done", () => {
    console.log(`Fetching OpenCASCADE ${OCCT_VERSION}`);
    fetchFromFirst([fetchFromDebian, fetchFromUpstream], folder);
  });
  return folder;
}

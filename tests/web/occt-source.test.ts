import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { debianMirrorIn, fetchFromFirst } from "../../scripts/setup/occt-source.ts";
import { SetupError } from "../../scripts/setup/system.mjs";

const THIRD_PARTY = "Docker|Docker CE|https://download.docker.example/linux/debian/";

test("Debian's archive is known by its origin, not by the end of its address", () => {
  expect(debianMirrorIn(`${THIRD_PARTY}\nUbuntu|Ubuntu|http://archive.ubuntu.example/ubuntu/\n`)).toBeUndefined();
  const security = "Debian|Debian-Security|http://mirror.example/debian-security/";
  const debian = "Debian|Debian|http://mirror.example/pub/";
  expect(debianMirrorIn([THIRD_PARTY, security, debian].join("\n"))).toBe("http://mirror.example/pub/");
});

test("a source that fails leaves nothing in the way of the next, and every failure is told", () => {
  const folder = mkdtempSync(path.join(tmpdir(), "occt-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const failing = (why) => () => {
    mkdirSync(path.join(folder, "apt"), { recursive: true });
    throw new SetupError(why);
  };
  const found = [];
  fetchFromFirst([failing("No such package."), () => found.push(existsSync(folder)), failing("Not needed.")], folder);
  expect(found).toEqual([false]);
  expect(() => fetchFromFirst([failing("No such package."), failing("No network.")], folder)).toThrow(
    /No such package.*No network.*TRAMMEL_OCCT_SOURCE/s,
  );
});

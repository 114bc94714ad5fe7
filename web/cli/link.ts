// `trammel link`.
import { Session } from "../agent/session.ts";
import type { Kernel } from "../kernel/client.ts";
import type { Contents } from "../share/contents.ts";
import { linkTo, LONGEST_FOR_BROWSERS, LONGEST_FOR_CHAT } from "../share/link.ts";
import { readDocument } from "./input.ts";
import { print, printJson, warn } from "./print.ts";
import { HOLDS } from "./status.ts";

export interface LinkOptions extends Partial<Contents> {
  site: string;
  json?: boolean;
}

export async function link(kernel: Kernel, file: string, { site, json, ...contents }: LinkOptions): Promise<number> {
  const { design, log } = await readDocument(file, (bytes) => Session.open(kernel, bytes));
  const url = linkTo(site, { ...design, log }, contents);
  if (json) printJson({ ok: true, link: url, length: url.length });
  else print(url);
  if (url.length > LONGEST_FOR_CHAT) {
    const victims = url.length > LONGEST_FOR_BROWSERS ? "browsers" : "chat tools and mail";
    warn(`At ${url.length} characters the link is too long for some ${victims}. Send the file, or leave more out.`);
  }
  return HOLDS;
}

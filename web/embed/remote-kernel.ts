// The page's one kernel, in a hidden frame that is made when a viewer first needs it.
import { KernelFailure } from "../kernel/failure.ts";
import { SERVE_IT } from "../share/hosted.ts";
import { html } from "../viewer/dom.ts";
import type { Reply, Requests } from "./kernel-frame.ts";

/** A frame that was refused or not found loads all the same, and only its silence tells. */
const SILENCE_MS = 10_000;

// A script that is loaded as a module is not told which element it came from.
const script = document.currentScript ?? document.querySelector("script[src*='trammel-viewer.js']");
export const EMBED_FOLDER = new URL(".", (script as HTMLScriptElement | null)?.src || location.href);

let host: { frame: HTMLIFrameElement; loaded: Promise<unknown> } | undefined;

async function loadedFrame(): Promise<HTMLIFrameElement> {
  if (!host?.frame.isConnected) {
    const src = new URL("kernel.html", EMBED_FOLDER).href;
    const frame = html("iframe", { src, title: "Trammel's geometry kernel", "aria-hidden": "true" });
    frame.style.setProperty("display", "none", "important");
    host = { frame, loaded: new Promise((resolve) => frame.addEventListener("load", resolve, { once: true })) };
    // Outside the body, which some sites replace as the reader moves on.
    document.documentElement.append(frame);
  }
  const { frame, loaded } = host;
  await loaded;
  return frame;
}

/** Rejects with a `KernelFailure`. */
export async function askKernel<Op extends keyof Requests>(
  op: Op,
  input: Requests[Op]["input"],
): Promise<Requests[Op]["result"]> {
  if (EMBED_FOLDER.protocol === "file:") {
    const message = "The geometry kernel cannot run in a page that is opened from disk.";
    throw new KernelFailure({ code: "unavailable", message, hint: SERVE_IT });
  }
  const frame = await loadedFrame();
  const { port1, port2 } = new MessageChannel();
  frame.contentWindow?.postMessage({ op, input }, EMBED_FOLDER.origin, [port2]);
  return new Promise((resolve, reject) => {
    const silence = setTimeout(() => {
      frame.remove();
      port1.close();
      const message = `The geometry kernel could not be loaded from ${frame.src}.`;
      reject(new KernelFailure({ code: "unavailable", message, hint: "It must be online, and allowed in a frame." }));
    }, SILENCE_MS);
    port1.onmessage = ({ data }: MessageEvent<Reply>) => {
      clearTimeout(silence);
      if (data === "heard") return;
      port1.close();
      if ("error" in data) reject(new KernelFailure(data.error));
      else resolve(data.result as Requests[Op]["result"]);
    };
  });
}

import { effect, signal } from "@preact/signals";
import type { App } from "../state/app.ts";
import type { Prompts } from "../state/prompts.ts";
import { retry } from "./retry.ts";

/** Undefined before the download has begun, and where the browser keeps no copy, as over plain http. */
export const offlineCopy = signal<"storing" | "interrupted" | "ready">();

function offer(release: ServiceWorker, prompts: Prompts): void {
  const title = "A new release of Trammel is ready";
  const takeOver = (): void => {
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    navigator.serviceWorker.onmessage = () => say("Close Trammel's other tabs first: they still use this release.");
    if (release.state === "installed") release.postMessage("take over");
    else location.reload();
  };
  const say = (detail: string): void => {
    prompts.notice.value = { title, detail, action: { label: "Reload", run: takeOver } };
  };
  // Any other notice matters more, and this one comes again at the next visit.
  if (!prompts.notice.value) say("This tab goes on working until you reload it.");
}

/** Whether it got all of its files. Those that it did get are kept for the next attempt. */
function installed(worker: ServiceWorker | null): Promise<boolean> {
  return new Promise((resolve) => {
    if (!worker) resolve(true);
    worker?.addEventListener("statechange", () => resolve(worker.state !== "redundant"));
  });
}

/** False where a download failed, so that another attempt may do better. */
async function store(prompts: Prompts): Promise<boolean> {
  const { serviceWorker } = navigator;
  if (serviceWorker.controller) offlineCopy.value = "ready";
  try {
    const registration = (await serviceWorker.register("service-worker.js")) as ServiceWorkerRegistration | undefined;
    // What blocks service workers may answer with nothing.
    if (!registration) return true;
    const offerWaiting = (): void => {
      if (registration.waiting && serviceWorker.controller) offer(registration.waiting, prompts);
    };
    registration.onupdatefound = () => void installed(registration.installing).then(offerWaiting);
    if (!registration.active) offlineCopy.value = "storing";
    if (await installed(registration.installing)) offerWaiting();
    else if (!registration.active) throw new TypeError("A file did not arrive.");
    await serviceWorker.ready;
    offlineCopy.value = "ready";
  } catch (thrown) {
    // Any other error is the browser's refusal. A later release is looked for again at every visit.
    if (!(thrown instanceof TypeError) || offlineCopy.value === "ready") return true;
    offlineCopy.value = "interrupted";
    return false;
  }
  return true;
}

/** The offline copy is the whole site, so on a first visit it lets the kernel go first. */
export function keepOffline({ startup, prompts }: App): void {
  if (!("serviceWorker" in navigator)) return;
  effect(function () {
    if (startup.progress.value !== undefined && !navigator.serviceWorker.controller) return;
    this.dispose();
    queueMicrotask(() => void retry(() => store(prompts)));
  });
}

import { effect } from "@preact/signals";
import type { App } from "../state/app.ts";
import type { Prompts } from "../state/prompts.ts";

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

/** A browser that refuses, as over plain http, leaves the page working online. */
async function register(prompts: Prompts): Promise<void> {
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
  if (!registration) return;
  const offerWaiting = (): void => {
    if (registration.waiting && navigator.serviceWorker.controller) offer(registration.waiting, prompts);
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offerWaiting);
  registration.addEventListener("updatefound", watch);
  watch();
  offerWaiting();
}

/** The offline copy is the whole site, so on a first visit it waits until a solid has been built. */
export function keepOffline({ workbench, prompts }: App): void {
  if (!("serviceWorker" in navigator)) return;
  effect(function () {
    if (!workbench.built.value?.report.bodies.length && !navigator.serviceWorker.controller) return;
    this.dispose();
    void register(prompts);
  });
}

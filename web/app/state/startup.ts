// The wait for the kernel, and the example that shows meanwhile.
import { signal } from "@preact/signals";
import { SHOWCASE_FILE } from "./showcase.ts";
import type { Workbench } from "./workbench.ts";

// Vite fills this in. A server's Content-Length would count compressed bytes.
declare const KERNEL_BYTES: number;

/** Without it the stage shows its usual placeholder, so a failure needs no message. */
export async function showExample(workbench: Workbench): Promise<void> {
  const session = workbench.session.value;
  try {
    const [{ readBaked }, response] = await Promise.all([import("../../embed/baked.ts"), fetch(SHOWCASE_FILE)]);
    const { scene } = await readBaked(new Uint8Array(await response.arrayBuffer()));
    if (workbench.session.value === session && session.log.length === 0 && !workbench.failure.value)
      workbench.preview(scene);
  } catch {
    workbench.preview(undefined);
  }
}

export class Startup {
  /** The share of the kernel that has arrived; undefined once it runs, or has failed to. */
  readonly progress = signal<number | undefined>(0);

  readonly onDownload = (bytes: number): void => {
    if (this.progress.value !== undefined) this.progress.value = Math.min(bytes / KERNEL_BYTES, 1);
  };

  /** If the kernel does not come, the stage says why. */
  async load(workbench: Workbench): Promise<void> {
    const loaded = await workbench.kernel.requirements([]).catch(() => undefined);
    if (!loaded) workbench.preview(undefined);
    this.progress.value = undefined;
  }
}

// A STEP file as the start of a design.
import type { Kernel } from "../kernel/client.ts";
import type { SkillArguments } from "../kernel/document.ts";
import { KernelFailure } from "../kernel/failure.ts";
import { PROGRAM_ENDING } from "../kernel/program.ts";
import { assetOf } from "./references.ts";
import { Session } from "./session.ts";

const STEP_ENDING = /\.(step|stp)$/i;

export function isStepFile(name: string, bytes: Uint8Array): boolean {
  return STEP_ENDING.test(name) || /^\s*ISO-10303-21/.test(new TextDecoder().decode(bytes.subarray(0, 100)));
}

/** A document, a program under its file's name, or a STEP file as a design whose one step imports it. `name` is the file's, without its folder. */
export async function openFile(
  kernel: Kernel,
  name: string,
  bytes: Uint8Array,
  onLeftOut?: (notice: string) => void,
): Promise<Session> {
  if (PROGRAM_ENDING.test(name)) {
    const { design } = await Session.open(kernel, bytes);
    return new Session(kernel, { title: name.replace(PROGRAM_ENDING, ""), ...design });
  }
  if (!isStepFile(name, bytes)) return Session.open(kernel, bytes);
  const [hash, asset] = await assetOf(name, "model/step", bytes);
  const session = new Session(kernel);
  const steps = [{ id: "imported", skill: "import", args: { asset: hash } satisfies SkillArguments["import"] }];
  const design = { format: 1 as const, title: name.replace(STEP_ENDING, ""), steps, assets: { [hash]: asset } };
  const { error } = await session.edit(design, { actor: "user", tool: "open" });
  if (error) throw new KernelFailure(error);
  const leftOut = onLeftOut && (await kernel.build(design)).report.steps[0]?.left_out;
  if (leftOut) onLeftOut(`${leftOut}.`);
  return session;
}

// `trammel environment`: the kernel's learning operations over standard input and output.
import { createInterface } from "node:readline";
import * as z from "zod/mini";
import { en } from "zod/locales";
import { startOf } from "../agent/planners/controller/episode.ts";
import type { Kernel } from "../kernel/client.ts";
import type { Step } from "../kernel/document.ts";
import { KernelFailure, messageOf } from "../kernel/failure.ts";
import { printJson } from "./print.ts";
import { HOLDS } from "./status.ts";

const count = z.int().check(z.nonnegative());
const seed = z.union([z.number(), z.string()]);
const whole = z.optional(z.boolean());
const move = z.object({
  reply: z.string(),
  verdict: z.enum(["built", "malformed", "refused", "unfinished", "unmet", "finished"]),
  feedback: z.string(),
  built: z.optional(count),
  count: z.optional(count),
  slip: z.optional(z.boolean()),
});
const episode = z.object({ request: z.string(), moves: z.array(move), opened: count });
const candidates = z.array(z.union([z.string(), z.null(), z.custom<Step>((step) => typeof step === "object")]));

const requestSchema = z.discriminatedUnion("op", [
  z.strictObject({ op: z.literal("workflows") }),
  z.strictObject({ op: z.literal("drawTask"), workflow: z.string(), split: z.enum(["seen", "unseen"]), seed }),
  z.strictObject({ op: z.literal("reset"), request: z.string(), whole }),
  z.strictObject({ op: z.literal("observe"), episode, whole }),
  z.strictObject({ op: z.literal("step"), episode, reply: z.string(), whole }),
  z.strictObject({ op: z.literal("score"), episode, candidates }),
  z.strictObject({ op: z.literal("reward"), episode, first: z.optional(count) }),
  z.strictObject({
    op: z.literal("demonstrate"),
    request: z.string(),
    slips: z.optional(z.number().check(z.gte(0), z.lte(1))),
    seed: z.optional(seed),
  }),
]);

async function answer(kernel: Kernel, line: string): Promise<unknown> {
  const parsed = requestSchema.safeParse(JSON.parse(line), { error: en().localeError });
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
  const request = parsed.data;
  const { result } = await (request.op === "reset"
    ? kernel.ask("observe", { episode: startOf(request.request), whole: request.whole })
    : kernel.ask(request.op, request));
  return result;
}

/** A bad request gets an error as its answer, so that one rollout cannot end a training run's kernel. */
export async function serveEnvironment(kernel: Kernel): Promise<number> {
  for await (const line of createInterface({ input: process.stdin })) {
    if (!line.trim()) continue;
    try {
      printJson({ result: await answer(kernel, line.trim()) });
    } catch (thrown) {
      const unreadable = { code: "bad_request", message: messageOf(thrown), hint: "See docs/training.md." };
      printJson({ error: thrown instanceof KernelFailure ? thrown.toJSON() : unreadable });
    }
  }
  return HOLDS;
}

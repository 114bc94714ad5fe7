// A small file can keep a decoder busy for hours, so each is read in a worker that can be ended.
import { platform } from "#picture-platform";
import { KernelFailure } from "../kernel/failure.ts";
import { type Picture, refusal } from "./picture.ts";

const BUDGET_MS = 60_000;

export interface ReadOptions {
  /** Of a PDF, from 1. */
  page?: number;
  budgetMs?: number;
}

export async function readPicture(
  file: Uint8Array,
  { page = 1, budgetMs = BUDGET_MS }: ReadOptions,
): Promise<Picture & { pages: number }> {
  const reader = platform.startReader({ file, page });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    const hint = "Attach a screenshot of it, or a smaller copy.";
    timer = setTimeout(
      () => reject(refusal(`The file could not be drawn within ${budgetMs / 1000} s.`, hint)),
      budgetMs,
    );
  });
  try {
    const answer = await Promise.race([reader.answer, late]);
    if ("error" in answer) throw new KernelFailure(answer.error);
    return answer;
  } finally {
    clearTimeout(timer);
    reader.end();
  }
}

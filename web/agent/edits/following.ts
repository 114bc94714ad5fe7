import type { Kernel } from "../../kernel/client.ts";
import type { Design } from "../../kernel/document.ts";
import { isRefusal } from "../result.ts";

export interface Followed {
  design: Design;
  notices?: string[];
}

/** The edited design, in which the checks that only restated the earlier one have given way. */
export async function withChecksFollowing(kernel: Kernel, before: Design, edited: Design): Promise<Followed> {
  if (!edited.checks?.length) return { design: edited };
  try {
    const { checks, notices } = (await kernel.ask("follow", { document: edited, other: before })).result;
    return { design: { ...edited, checks }, ...(notices.length > 0 && { notices }) };
  } catch (thrown) {
    // The edit's own build will meet the same fault, and report it.
    if (isRefusal(thrown)) return { design: edited };
    throw thrown;
  }
}

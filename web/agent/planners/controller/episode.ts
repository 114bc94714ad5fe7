import type { Episode } from "../../../kernel/operations/learning.ts";

export function startOf(request: string): Episode {
  return { request, moves: [], opened: 0 };
}

/** The state before a move, as a controller that had made the earlier ones would meet it. */
export function stateAt({ request, moves }: Episode, move: number): Episode {
  return { request, moves: moves.slice(0, move), opened: 0 };
}

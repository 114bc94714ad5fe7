// What OpenRouter's package drops from a stream: arguments that are not JSON, for which it gives `{}` or no call at
// all, and the upstream provider's reason for ending.

interface Chunk {
  choices?: {
    native_finish_reason?: string | null;
    delta?: { tool_calls?: { index?: number; id?: string; function?: { arguments?: string | null } }[] | null } | null;
  }[];
}

export class ChatChunks {
  nativeReason?: string;
  readonly #calls = new Map<number, { id?: string; written: string }>();

  get begun(): number {
    return this.#calls.size;
  }

  add(chunk: unknown): void {
    const [choice] = (chunk as Chunk | undefined)?.choices ?? [];
    this.nativeReason = choice?.native_finish_reason ?? this.nativeReason;
    for (const { index = Math.max(0, this.begun - 1), id, function: piece } of choice?.delta?.tool_calls ?? []) {
      const call = this.#calls.get(index) ?? { id, written: "" };
      this.#calls.set(index, { ...call, written: call.written + (piece?.arguments ?? "") });
    }
  }

  /** The arguments as the model wrote them, where the package gave none. */
  inputOf(id: string, given: unknown): unknown {
    const written = [...this.#calls.values()].find((call) => call.id === id)?.written ?? "";
    return JSON.stringify(given) === "{}" && !/^\s*(\{\s*\})?\s*$/.test(written) ? written : given;
  }
}

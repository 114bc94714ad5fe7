// One scripted reply as each provider streams it: a list of server-sent events.

export interface Said {
  text?: string;
  /** `args` as a string is sent as it is, so that it can be malformed. */
  calls?: { name: string; args: unknown }[];
  inputTokens?: number;
  /** Streamed as reasoning, where the format would otherwise have a word of it or none. */
  thought?: string;
  /** The provider's own name for why the reply ended, and its explanation. */
  reason?: string;
  explanation?: string;
  /** OpenRouter passes on that of the provider behind it. */
  nativeReason?: string;
}

/** Stands for the reasoning that each provider signs and wants back. */
export const SIGNATURE = "c2lnbmVkLXJlYXNvbmluZw==";
export const TOKENS = { input: 100, cached: 40, output: 20 };

const halves = (text: string) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];
const json = (args: unknown) => (typeof args === "string" ? args : JSON.stringify(args));
const data = (value: object) => `data: ${JSON.stringify(value)}\n\n`;
const named = (value: { type: string }) => `event: ${value.type}\n${data(value)}`;

export function anthropic(
  { text, calls = [], thought = "Planning.", reason, explanation }: Said,
  turn: number,
): string[] {
  const blocks = [
    [
      { type: "thinking", thinking: "" },
      { type: "thinking_delta", thinking: thought },
      { type: "signature_delta", signature: SIGNATURE },
    ],
    ...(text
      ? [[{ type: "text", text: "" }, ...halves(text).map((part) => ({ type: "text_delta", text: part }))]]
      : []),
    ...calls.map(({ name, args }, i) => [
      { type: "tool_use", id: `toolu_${turn}_${i}`, name, input: {} },
      ...halves(json(args)).map((part) => ({ type: "input_json_delta", partial_json: part })),
    ]),
  ];
  const usage = {
    input_tokens: TOKENS.input - TOKENS.cached,
    cache_read_input_tokens: TOKENS.cached,
    output_tokens: 1,
  };
  return [
    { type: "message_start", message: { id: `msg_${turn}`, role: "assistant", model: "scripted", content: [], usage } },
    ...blocks.flatMap(([block, ...deltas], index) => [
      { type: "content_block_start", index, content_block: block },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
    {
      type: "message_delta",
      delta: {
        stop_reason: reason ?? (calls.length > 0 ? "tool_use" : "end_turn"),
        stop_sequence: null,
        stop_details: explanation && { type: reason, explanation },
      },
      usage: { output_tokens: TOKENS.output },
    },
    { type: "message_stop" },
  ].map(named);
}

export function openai({ text, calls = [], reason }: Said, turn: number): string[] {
  const item = (index: number, start: object, deltas: { type: string; delta: string }[], end: object) => {
    const id = `item_${turn}_${index}`;
    return [
      { type: "response.output_item.added", output_index: index, item: { id, ...start } },
      ...deltas.map((delta) => ({ ...delta, item_id: id, output_index: index, content_index: 0 })),
      { type: "response.output_item.done", output_index: index, item: { id, ...start, ...end, status: "completed" } },
    ];
  };
  const deltas = (type: string, whole: string) => halves(whole).map((delta) => ({ type, delta }));
  const kind = reason === "refusal" ? "refusal" : "output_text";
  const status = reason && reason !== "refusal" ? "incomplete" : "completed";
  const incomplete_details = status === "incomplete" ? { reason } : null;
  const usage = {
    input_tokens: TOKENS.input,
    input_tokens_details: { cached_tokens: TOKENS.cached },
    output_tokens: TOKENS.output,
  };
  return [
    { type: "response.created", response: { id: `resp_${turn}`, created_at: 0, model: "scripted" } },
    ...item(0, { type: "reasoning", summary: [] }, [], { encrypted_content: SIGNATURE }),
    ...(text
      ? item(1, { type: "message", role: "assistant", content: [] }, deltas(`response.${kind}.delta`, text), {
          content: [{ type: "output_text", text, annotations: [] }],
        })
      : []),
    ...calls.flatMap(({ name, args }, i) =>
      item(
        2 + i,
        { type: "function_call", call_id: `call_${turn}_${i}`, name, arguments: "" },
        deltas("response.function_call_arguments.delta", json(args)),
        { arguments: json(args) },
      ),
    ),
    { type: `response.${status}`, response: { id: `resp_${turn}`, status, incomplete_details, usage } },
  ].map(named);
}

export function google({ text, calls = [], thought, reason = "STOP", explanation }: Said): string[] {
  const chunk = (parts: object[], rest = {}) => ({ candidates: [{ content: { role: "model", parts }, ...rest }] });
  const functionCalls = calls.map(({ name, args }, i) => ({
    functionCall: { name, args },
    ...(i === 0 && { thoughtSignature: SIGNATURE }),
  }));
  const usageMetadata = {
    promptTokenCount: TOKENS.input,
    cachedContentTokenCount: TOKENS.cached,
    candidatesTokenCount: TOKENS.output,
  };
  return [
    ...(thought ? [chunk([{ text: thought, thought: true }])] : []),
    ...(text ? halves(text).map((part) => chunk([{ text: part }])) : []),
    { ...chunk(functionCalls, { finishReason: reason, finishMessage: explanation }), usageMetadata },
  ].map(data);
}

export function chat(
  { text, calls = [], inputTokens = TOKENS.input, thought, reason, nativeReason }: Said,
  turn: number,
  opening: object = { reasoning: thought },
): string[] {
  const chunk = (delta: object, finish_reason: string | null = null) => ({
    id: `chat_${turn}`,
    object: "chat.completion.chunk",
    model: "scripted",
    choices: [{ index: 0, delta, finish_reason, native_finish_reason: finish_reason && nativeReason }],
  });
  const usage = {
    prompt_tokens: inputTokens,
    prompt_tokens_details: { cached_tokens: TOKENS.cached },
    completion_tokens: TOKENS.output,
    total_tokens: inputTokens + TOKENS.output,
  };
  const chunks = [
    chunk({ role: "assistant", ...opening }),
    ...(text ? halves(text).map((content) => chunk({ content })) : []),
    ...calls.flatMap(({ name, args }, index) => [
      chunk({
        tool_calls: [{ index, id: `call_${turn}_${index}`, type: "function", function: { name, arguments: "" } }],
      }),
      ...halves(json(args)).map((part) => chunk({ tool_calls: [{ index, function: { arguments: part } }] })),
    ]),
    chunk({}, reason ?? (calls.length > 0 ? "tool_calls" : "stop")),
    { ...chunk({}), choices: [], usage },
  ];
  return [...chunks.map(data), "data: [DONE]\n\n"];
}

export function openrouter(said: Said, turn: number): string[] {
  const reasoning_details = [
    { type: "reasoning.text", text: "Planning.", signature: SIGNATURE, format: "anthropic-claude-v1", index: 0 },
  ];
  return [": OPENROUTER PROCESSING\n\n", ...chat(said, turn, { reasoning: "Planning.", reasoning_details })];
}

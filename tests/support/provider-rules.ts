// What each provider refuses, and how it tells of a model. The wordings are those that users have reported.
import type { RecordedRequest } from "./provider-server.ts";

export interface ModelFacts {
  context?: number;
  output?: number;
  reasons?: boolean;
  sees?: boolean;
  /** The lines of an Ollama model's file. */
  parameters?: string;
}

export interface Account {
  /** Anthropic: the key belongs to no one workspace, and may act in this one. */
  workspace?: string;
  /** OpenAI: the organisation is not verified. */
  unverified?: boolean;
  /** OpenRouter: the tokens of output that the balance would pay for. */
  affords?: number;
}

type Rules = (request: RecordedRequest, model: ModelFacts, account: Account) => Iterable<string>;

export function aboutModel(path: string, { context, output, reasons = true, sees = true, parameters }: ModelFacts) {
  if (/^\/v1\/models\/[^/]+$/.test(path)) {
    return { max_input_tokens: context, max_tokens: output, capabilities: { thinking: { supported: reasons } } };
  }
  if (/^\/v1beta\/models\/[^/:]+$/.test(path)) {
    return { inputTokenLimit: context ?? 1_048_576, outputTokenLimit: output, thinking: reasons || undefined };
  }
  return {
    "/props": { default_generation_settings: { n_ctx: context } },
    "/api/show": {
      capabilities: ["completion", "tools", ...(reasons ? ["thinking"] : []), ...(sees ? ["vision"] : [])],
      parameters,
    },
    "/api/ps": { models: [{ name: "scripted:latest", context_length: context }] },
    "/api/v0/models": { data: [{ id: "scripted", loaded_context_length: context }] },
  }[path.split("?")[0]];
}

function* portable(name: string, schema) {
  if (!/^[\w-]{1,64}$/.test(name)) yield `Invalid tool name: ${name}`;
  if (schema.type !== "object" || schema.oneOf || schema.anyOf || schema.allOf) {
    yield `${name}: the schema must be an object, without oneOf, allOf or anyOf at the top level`;
  }
}

const anthropic: Rules = function* ({ headers, body }, { output = 128_000, reasons = true }, { workspace }) {
  if (!headers["anthropic-version"]) yield "anthropic-version: header is required";
  if (workspace && headers["anthropic-workspace-id"] !== workspace) {
    yield "anthropic-workspace-id is required when authenticating with an identity-linked API key";
  }
  if (headers["anthropic-workspace-id"] === "") yield "anthropic-workspace-id header must be a valid workspace ID.";
  if (!(body.max_tokens <= output)) yield `max_tokens: ${body.max_tokens} > ${output}, which is the maximum allowed`;
  if (body.thinking && !reasons) yield `${body.model} does not support thinking.`;
  if (body.thinking?.budget_tokens >= body.max_tokens) yield "max_tokens must be greater than thinking.budget_tokens";
  if (body.thinking?.budget_tokens && /-5-\d$/.test(body.model)) yield "thinking.type.enabled is not supported";
  for (const { name, input_schema } of body.tools ?? []) yield* portable(name, input_schema);
  for (const [at, { content }] of body.messages.entries()) {
    if (content.length === 0) yield `messages.${at}: all messages must have non-empty content`;
    if (content.at(-1)?.type === "thinking") yield "The final block in an assistant message cannot be `thinking`.";
    const answered = body.messages[at + 1]?.content.map(({ tool_use_id }) => tool_use_id) ?? [];
    for (const block of content) {
      if (block.type === "text" && !block.text.trim()) yield "text content blocks must contain non-whitespace text";
      if (block.type === "thinking" && !block.signature) yield "Invalid `signature` in `thinking` block";
      if (block.type === "tool_use" && !answered.includes(block.id)) {
        yield "`tool_use` ids were found without `tool_result` blocks immediately after";
      }
      if (block.is_error && JSON.stringify(block.content).includes('"type":"image"')) {
        yield "all content must be type `text` if `is_error` is true";
      }
    }
  }
};

const openai: Rules = function* ({ body }, { reasons = true }, { unverified }) {
  if (body.reasoning && !reasons) yield "Unsupported parameter: 'reasoning.effort' is not supported with this model.";
  if (body.reasoning?.summary && unverified)
    yield "Your organization must be verified to generate reasoning summaries.";
  for (const { name, parameters } of body.tools ?? []) yield* portable(name, parameters);
  for (const [at, { type, call_id, encrypted_content }] of body.input.entries()) {
    const next = body.input[at + 1];
    if (type === "item_reference" || (type === "reasoning" && !encrypted_content)) {
      yield "Items are not persisted when `store` is set to false.";
    }
    if (type === "reasoning" && (!next || next.role === "user")) {
      yield "Item of type 'reasoning' was provided without its required following item.";
    }
    const isAnswer = (item) => item.type === "function_call_output" && item.call_id === call_id;
    if (type === "function_call" && !body.input.some(isAnswer))
      yield `No tool output found for function call ${call_id}.`;
  }
};

const google: Rules = function* ({ path, body }, { reasons = true }) {
  if (body.generationConfig?.thinkingConfig && !reasons) yield "Thinking is not supported by this model.";
  for (const [at, { parts }] of body.contents.entries()) {
    if (parts.length === 0) yield "contents.parts must not be empty.";
    const calls = parts.filter(({ functionCall }) => functionCall);
    if (calls.length === 0) continue;
    if (body.contents[at + 1]?.parts.filter(({ functionResponse }) => functionResponse).length !== calls.length) {
      yield "Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn.";
    }
    if (/gemini-[34]/.test(path) && !calls[0].thoughtSignature) yield "Function call is missing a thought_signature.";
  }
};

const chat: Rules = function* ({ body }, { reasons = true }) {
  if (body.reasoning_effort && !reasons) yield `"${body.model}" does not support thinking`;
  for (const { function: tool } of body.tools ?? []) yield* portable(tool.name, tool.parameters);
  for (const [at, { role, content, tool_calls = [] }] of body.messages.entries()) {
    const earlier = body.messages[at - 1]?.role;
    if (role === "tool" && typeof content !== "string") yield "The content of a tool message must be a string.";
    if (role === "assistant" && !content && tool_calls.length === 0) {
      yield "Assistant message must have either content or tool_calls, but not none.";
    }
    if (tool_calls.some(({ id }, nth) => body.messages[at + 1 + nth]?.tool_call_id !== id)) {
      yield "An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'.";
    }
    if (!body.model.includes("mistral") || role !== "user") continue;
    if (earlier === "tool") yield "Unexpected role 'user' after role 'tool'";
    if (earlier === "user") yield "After the optional system message, conversation roles must alternate";
  }
};

export function refusalOf(request: RecordedRequest, model: ModelFacts, account: Account) {
  const { path, body } = request;
  const asked = body.max_tokens ?? 65_536;
  if (account.affords !== undefined && asked > account.affords) {
    const message = `This request requires more credits, or fewer max_tokens. You requested up to ${asked} tokens, but can only afford ${account.affords}.`;
    return { status: 402, message };
  }
  const rules = { "/v1/messages": anthropic, "/v1/responses": openai }[path] ?? (body.contents ? google : chat);
  const [message] = rules(request, model, account);
  return message ? { status: 400, message } : undefined;
}

// What the page and the command line use. The AI SDK and the providers load on first use.
export { Agent, type RunOptions } from "./agent.ts";
export { runBuiltInPlanner } from "./built-in.ts";
export type { AgentEvent, Usage } from "./events.ts";
export type { LogEntry, Picked } from "./log.ts";
export { describeOutcome, type Outcome } from "./outcome.ts";
export { type Connection, type Endpoint, type Provider, type ProviderId, providers } from "./providers/catalogue.ts";
export { ProviderFailure } from "./providers/failure.ts";
export { KeyStore } from "./providers/keys.ts";
export { listModels, type ModelChoice } from "./providers/models.ts";
export type { Attachment, Reference } from "./references.ts";
export { Session } from "./session.ts";

// A `*.trammel.json` file. The kernel validates it; these types only describe it.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A number, or an expression over the parameters. */
export type Expression = number | string;

export interface ParameterDeclaration {
  /** Instead of `value`: free text. */
  text?: string;
  value: Expression;
  min?: number;
  max?: number;
  step?: number;
  label?: string;
  /** Ids of the figures that this parameter holds, where their words do not tell the solver what they mean. */
  covers?: string[];
}

export interface Step {
  id: string;
  skill: string;
  args?: Record<string, Json>;
  suppressed?: boolean;
}

export interface Check {
  check: string;
  /** Ids of the figures that this check measures, as for a parameter. */
  covers?: string[];
  /** Why the check may fail without failing the design. */
  set_aside?: string;
  [argument: string]: Json | undefined;
}

export interface Asset {
  name: string;
  /** A media type; `model/step` for STEP. */
  type: string;
  /** Base64. Trammel's keys are the SHA-256 of the decoded bytes, but a key from elsewhere proves nothing. */
  data: string;
}

/** Everything that decides the geometry: a document without its log. */
export interface Design {
  format: 1;
  title?: string;
  parameters?: Record<string, Expression | ParameterDeclaration>;
  steps: Step[];
  checks?: Check[];
  assets?: Record<string, Asset>;
  definitions?: Record<string, Json>;
}

// `npm run task reference` writes this from the kernel's declarations.
import type { Expression, Json } from "../document.ts";

export interface ParameterDeclaration {
  value?: Expression;
  min?: Expression;
  max?: Expression;
  /** The slider's step */
  step?: Expression;
  label?: string;
  unit?: "mm" | "deg" | "";
  /** Names, or rows of numbers by name */
  choices?: Expression[] | Record<string, Json>;
  /** Instead of value: free text */
  text?: string;
  description?: string;
  /** The ids of the request's figures that it holds */
  covers?: string[];
  /** The lines above it in the script */
  comment?: string;
}

export interface Step {
  id: string;
  skill: string;
  args?: Record<string, Json>;
  suppressed?: boolean | Expression;
  note?: string;
  /** The lines above it in the script */
  comment?: string;
}

export interface Check {
  check: string;
  /** The ids of the request's figures that it holds */
  covers?: string[];
  note?: string;
  /** Why it neither holds nor fails */
  set_aside?: string;
  /** The lines above it in the script */
  comment?: string;
  [field: string]: Json | undefined;
}

export interface Asset {
  name: string;
  /** A media type; `model/step` for STEP */
  type: string;
  /** Base64 */
  data: string;
}

export interface Definition {
  summary?: string;
  parameters?: Record<string, Expression | ParameterDeclaration>;
  steps: Step[];
  checks?: Check[];
  /** Selectors, by the role that each publishes */
  faces?: Record<string, string>;
  /** Its line in the bill of materials */
  item?: string;
  /** Makes it a family of this many instances */
  count?: Expression;
  /** Families or steps that come first */
  requires?: string[];
  /** What its instances are called */
  as?: string;
  /** Where its origin goes */
  at?: [Expression, Expression, Expression];
  /** Where its Z points */
  axis?: string | [Expression, Expression, Expression];
  /** A turn about its own Z */
  angle?: Expression;
  note?: string;
  /** The lines above it in the script */
  comment?: string;
}

export interface Design {
  $schema?: string;
  format: 1;
  title?: string;
  description?: string;
  parameters?: Record<string, Expression | ParameterDeclaration>;
  steps: Step[];
  checks?: Check[];
  /** Imported files. A key is only a name, and proves nothing of the bytes */
  assets?: Record<string, Asset>;
  definitions?: Record<string, Definition>;
  /** The lines after the script's last statement */
  comment?: string;
}

import { CircleMinus } from "lucide-preact";
import type { JSX } from "preact";
import type { Json } from "../../kernel/document.ts";
import { describeError } from "../../kernel/failure.ts";
import type { CheckReport, Quantity, SetAside } from "../../kernel/report.ts";
import { formatFigure, formatMass, formatMeasure, inUnit, unit } from "../numbers.ts";
import { useApp } from "../state/app.ts";
import { Verdict } from "./controls.tsx";

const figure = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 3, signDisplay: "negative" });

interface Comparison {
  name: string;
  suffix?: string;
  wanted: string;
  found: string;
}

function figuresIn(values: Json | undefined): Map<string, number> {
  const members = values && typeof values === "object" && !Array.isArray(values) ? Object.entries(values) : [];
  return new Map(members.filter((member): member is [string, number] => typeof member[1] === "number"));
}

function printed(value: number, kind: Quantity | undefined): string {
  if (kind === "length") return formatFigure(value);
  if (kind === "mass") return formatMass(value);
  return kind === "volume" ? formatMeasure(inUnit(value, 3)) : figure.format(value);
}

function comparisons({ expected, measured, kinds = {} }: CheckReport): Comparison[] {
  const found = figuresIn(measured);
  return [...figuresIn(expected)].map(([name, value]) => {
    const measure = found.get(name);
    const kind = kinds[name];
    const units: Partial<Record<string, string>> = { length: unit.value, volume: `${unit.value}³`, angle: "°" };
    return {
      name: name.replace(/^the /, "").replace(/Ø([\d.]+)/g, (_, mm) => `Ø${formatFigure(Number(mm))}`),
      suffix: units[kind ?? ""],
      wanted: printed(value, kind),
      found: measure === undefined ? "none" : printed(measure, kind),
    };
  });
}

/** A table of wanted against measured, and the solver's sentence wherever the table does not say it all. */
export function CheckRow({ check }: { check: CheckReport }): JSX.Element {
  const { workbench, conversation } = useApp();
  const { index, title = check.check.replaceAll("_", " "), finding = check.message } = check;
  const rows = comparisons(check);
  const plain = check.ok && rows.length > 0 && rows.every(({ wanted, found }) => wanted === found);
  return (
    <li class="check">
      <Verdict ok={check.ok} />
      <div>
        <b>{title}</b>
        {!plain && <p class={check.ok ? undefined : "bad"}>{check.error ? describeError(check.error) : finding}</p>}
        {rows.length > 0 && (
          <table>
            <thead>
              <tr>
                <td />
                <th>Wanted</th>
                <th>Measured</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ name, suffix, wanted, found }) => (
                <tr>
                  <th scope="row">{suffix ? `${name} (${suffix})` : name}</th>
                  <td>{wanted}</td>
                  <td>{found}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {!check.ok && index !== undefined && (
          <button
            class="link"
            disabled={conversation.running.value}
            onClick={() => void workbench.stepEdits.setAside(index)}
          >
            Set aside
          </button>
        )}
      </div>
    </li>
  );
}

export function SetAsideRow({ check: { title, reason } }: { check: SetAside }): JSX.Element {
  return (
    <li class="check">
      <CircleMinus class="wary" role="img" aria-label="Set aside" />
      <div>
        <b>{title}</b>
        <p>Not checked: {reason}.</p>
      </div>
    </li>
  );
}

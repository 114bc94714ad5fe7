// Ties an answer's checks to the dimensions that the planner was given.
import type { Session } from "../../../agent/session.ts";
import type { Check, Design } from "../../../kernel/document.ts";
import type { DrawnDimension } from "../../../kernel/operations/drawing.ts";
import { distanceCheck } from "./readings.ts";

function covering(check: Check, covers: string[]): Check {
  return { ...check, covers: covers.length > 0 ? covers : undefined };
}

function looksAt({ faces, between, cone, body }: Check, { steps }: DrawnDimension): boolean {
  const names: string[] = JSON.stringify([faces ?? between ?? cone ?? body]).match(/\w+/g) ?? [];
  return steps.some((step) => names.includes(step));
}

/** Of the dimensions that a check may cover, it keeps those that the solver finds it to verify. */
export async function withTrueCovers(session: Session, answer: Design, drawn: DrawnDimension[] = []): Promise<Design> {
  const { dimensions } = await session.audit(answer);
  const idsOf = ({ meaning }: DrawnDimension) =>
    dimensions.flatMap(({ id, reading }) => (reading?.label === meaning ? id : []));
  const checks: Check[] = [];
  const add = async (check: Check, candidates: string[]) => {
    const trial = await session.audit({ ...answer, checks: [covering(check, candidates)] });
    checks.push(
      covering(
        check,
        trial.dimensions.flatMap(({ id, verified }) => (verified ? id : [])),
      ),
    );
  };
  for (const check of answer.checks ?? []) {
    await add(check, [...(check.covers ?? []), ...drawn.filter((label) => looksAt(check, label)).flatMap(idsOf)]);
  }
  for (const label of drawn) {
    const open = idsOf(label).filter((id) => !checks.some(({ covers }) => covers?.includes(id)));
    const check = open.length > 0 && (await distanceCheck(session.kernel, answer, label));
    if (check) await add(check, open);
  }
  // As JSON, where a check that covers nothing has no such field.
  return { ...answer, checks: JSON.parse(JSON.stringify(checks)) as Check[] };
}

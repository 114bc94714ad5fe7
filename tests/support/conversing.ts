// A user and a planner without views, one call at a time.
import { applyTool } from "../../web/agent/tools/apply.ts";
import { recordRequest } from "../../web/agent/planners/briefing.ts";
import { Session } from "../../web/agent/session.ts";
import { box } from "./kernel.ts";

export function conversing(session) {
  const call = (name, args) => applyTool(session, name, args, { views: false });
  const finish = (more?) => call("finish", { summary: "Done.", ...more });
  return { session, call, finish, ask: (text, more?) => recordRequest(session, text, more) };
}

/** Version 1 is a block of `l` × `w` × `t`, which meets d1, d2 and d3. */
export async function finishedBlock(kernel) {
  const talk = conversing(new Session(kernel));
  await talk.ask("A block 40 mm long, 30 mm wide and 10 mm thick.");
  const parameters = { l: { value: 40, label: "Length" }, w: 30, t: 10 };
  await talk.call("add_steps", { parameters, steps: [box("b", ["l", "w", "t"])] });
  await talk.finish();
  return talk;
}

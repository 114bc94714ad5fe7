// A conversation in which the first fillet is too large, and the second reply repairs it.
import type { ScriptedReply } from "./provider-server.ts";

export const request = "A flange 80 mm in diameter and 10 mm thick, with a 30 mm bore. Round its top rim.";

const FILLET = 2;
const rim = (radius: number) => ({
  id: "rim",
  skill: "fillet",
  args: { body: "disc", edges: "outer(disc.top)", radius },
});

const firstCall = {
  title: "Flange",
  parameters: { od: { value: 80, label: "Outside diameter" }, t: { value: 10, label: "Thickness" }, bore: 30 },
  steps: [
    { id: "disc", skill: "cylinder", args: { diameter: "od", height: "t" } },
    { id: "centre_hole", skill: "hole", args: { body: "disc", on: "disc.top", diameter: "bore" } },
    rim(15),
  ],
};

export const replies: ScriptedReply[] = [
  { text: "I will start with the disc.", calls: [{ name: "add_steps", args: firstCall }] },
  { text: "That fillet was too large.", calls: [{ name: "add_steps", args: { steps: [rim(FILLET)] } }] },
  { calls: [{ name: "finish", args: { summary: "A flange with a rounded rim." } }] },
];

// By Pappus: the corner that the fillet takes off, times the path of its centroid.
const cornerArea = (1 - Math.PI / 4) * FILLET ** 2;
const centroidInset = (FILLET * (10 - 3 * Math.PI)) / (12 - 3 * Math.PI);
export const volume = Math.PI * (40 ** 2 - 15 ** 2) * 10 - cornerArea * 2 * Math.PI * (40 - centroidInset);

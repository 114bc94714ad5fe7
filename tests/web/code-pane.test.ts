// The code pane's logic that needs no page.
import { readdirSync, readFileSync } from "node:fs";
import { CompletionContext } from "@codemirror/autocomplete";
import { pythonLanguage } from "@codemirror/lang-python";
import { ChangeSet, EditorState, Text } from "@codemirror/state";
import { signal } from "@preact/signals";
import { describe, expect, onTestFinished, test } from "vitest";
import { Session } from "../../web/agent/session.ts";
import { callablesIn } from "../../web/app/code/callables.ts";
import { complete } from "../../web/app/code/completion.ts";
import { lineMap, merge, replacementsBetween } from "../../web/app/code/differences.ts";
import { helpOnCall, helpOnWord } from "../../web/app/code/help.ts";
import { Names } from "../../web/app/code/names.ts";
import { lineOf, marksAt, placesIn } from "../../web/app/code/places.ts";
import { Typing } from "../../web/app/code/typing.ts";
import { Workbench } from "../../web/app/state/workbench.ts";
import { useKernel } from "../support/kernel.ts";

const kernel = useKernel();

const SCRIPT = `# Sized for the long rail
length = param(60, min=5, max=120)  # Length
bore = 10

block = box( length, 30, 10 )   # the blank
hole(block.top, bore)
`;
const volumeAt = (length, bore = 10) => 10 * (30 * length - (Math.PI * bore ** 2) / 4);

async function typed(text = SCRIPT) {
  const workbench = new Workbench(kernel);
  workbench.changes.wanted.value = false;
  const held = signal(false);
  const typing = new Typing(workbench, held);
  onTestFinished(() => typing.dispose());
  const session = workbench.session.value;
  const settle = async () => {
    await typing.settle();
    await workbench.rebuild();
  };
  const replace = (old, now) => {
    expect(typing.text.value).toContain(old);
    typing.type(typing.text.value.replace(old, now));
  };
  const volume = () => workbench.built.value.report.bodies.reduce((sum, body) => sum + body.volume, 0);
  await settle();
  typing.type(text);
  await settle();
  return { workbench, session, typing, held, settle, replace, volume };
}

describe("differences", () => {
  const lines = (text) => text.replaceAll(" ", "\n");
  test.each([
    ["a b c", "a B c", "a b C", "a B C", false],
    ["a b c", "a b c x", "a b c y", "a b c y x", false],
    ["a b c", "a c", "A b C", "A C", false],
    ["a b c", "a x b c", "a B c", "a x B c", false],
    ["a b c", "a B c", "A B c", "A B c", false],
    ["a b c", "a mine c", "A theirs c", "A mine c", true],
    ["a b c", "a mine c", "a c", "a mine c", true],
  ])("%s, as %s and as %s, is %s", (base, mine, theirs, text, clashed) => {
    expect(merge(lines(base), lines(mine), lines(theirs))).toEqual({ text: lines(text), clashed });
  });

  test("replacements turn any text into any other", () => {
    const texts = [""];
    for (const text of texts) if (text.length < 4) texts.push(...["a", "b", "\n"].map((letter) => text + letter));
    for (const before of texts) {
      for (const after of texts) {
        const changes = ChangeSet.of(replacementsBetween(before, after), before.length);
        expect(changes.apply(Text.of(before.split("\n"))).toString()).toBe(after);
      }
    }
    expect(replacementsBetween("t = 10  # x\nb", "t = 25  # x\nb")).toEqual([{ from: 4, to: 6, insert: "25" }]);
  });

  test("a line is found again after others have come and gone", () => {
    expect([1, 2, 3, 4].map(lineMap(lines("a b c d"), lines("x y a c D")))).toEqual([3, undefined, 4, 5]);
  });
});

describe("typing", () => {
  test("shows on the stage before it is in the log, and a burst of it is one edit", async () => {
    const { session, typing, settle, replace, volume } = await typed();
    expect([session.log.length, typing.text.value]).toEqual([1, SCRIPT]);
    const lengths = [];
    session.subscribe(() => lengths.push(session.design.parameters.length.value));
    for (const [old, now] of [
      ["60", "7"],
      ["7,", "75,"],
    ])
      replace(old, now);
    await expect.poll(volume, { timeout: 30_000 }).toBeCloseTo(volumeAt(75));
    await settle();
    expect([lengths, session.log.at(-1).actor, typing.draft.value]).toEqual([[75], "user", undefined]);

    await session.undo();
    await settle();
    expect(typing.text.value).toBe(SCRIPT);
    replace("bore = 10", "bore   =   10");
    await settle();
    expect([lengths, typing.draft.value]).toEqual([[75, 60], undefined]);
  });

  test.each([
    ["box( length, 30, 10 )", "box( length, 30 10 )", 5, /./],
    ["hole(block.top, bore)", "hoel(block.top, bore)", 6, /hole/],
    ["hole(block.top, bore)", 'hole(block.top, bore)\nfillet(\n  "|Z", 40)', 7, /radius/],
    ["param(60", "param(600", 2, /max is 120/],
  ])("%s as %s is refused at its line, and the solid stays", async (old, now, line, words) => {
    const { session, typing, settle, replace, volume } = await typed();
    replace(old, now);
    await settle();
    expect(typing.problems.value.list).toMatchObject([
      { severity: "error", span: [line, expect.any(Number)], message: expect.stringMatching(words) },
    ]);
    expect([session.log.length, volume()]).toEqual([1, expect.closeTo(volumeAt(60))]);
    replace(now, old);
    await settle();
    expect(typing.problems.value.list).toEqual([]);
  });

  test("a check that is typed and fails is kept, with a warning at its line", async () => {
    const { session, typing, settle, replace } = await typed(`${SCRIPT}check.holes(block, diameter=10, count=1)\n`);
    replace("count=1", "count=2");
    await settle();
    expect(session.design.checks).toMatchObject([{ count: 2 }]);
    expect(typing.problems.value.list).toMatchObject([{ severity: "warning", span: [7, 7] }]);
  });

  test("a change from elsewhere keeps comments, layout and typing that does not build", async () => {
    const { session, typing, settle, replace, volume } = await typed();
    replace("bore = 10", "bore = 12 +");
    await settle();
    await session.setParameter("length", 80);
    await settle();
    expect(typing.text.value).toBe(SCRIPT.replace("60", "80").replace("bore = 10", "bore = 12 +"));
    replace("12 +", "12 + 2");
    await settle();
    expect(volume()).toBeCloseTo(volumeAt(80, 14));
  });

  test("an edit that overtakes typing is not undone by it", async () => {
    const { session, settle, replace, volume } = await typed();
    replace("bore = 10", "bore = 12");
    await Promise.all([settle(), session.setParameter("length", 80)]);
    await settle();
    expect(volume()).toBeCloseTo(volumeAt(80, 12));
  });

  test("waits for a planner's turn to end", async () => {
    const { session, typing, held, settle, replace, volume } = await typed();
    held.value = true;
    replace("bore = 10", "bore = 12");
    await session.setParameter("length", 80);
    await settle();
    expect([volume(), typing.text.value]).toEqual([expect.closeTo(volumeAt(80)), expect.stringMatching(/80.*12/s)]);
    held.value = false;
    await settle();
    expect(volume()).toBeCloseTo(volumeAt(80, 12));
  });

  test("keeps the design's pictures, which the text does not show", async () => {
    const { workbench, typing: first } = await typed();
    first.dispose();
    const assets = { ["a".repeat(64)]: { name: "a.png", type: "image/png", data: "AAAA" } };
    workbench.adopt(new Session(kernel, { ...workbench.design.value, assets }));
    const typing = new Typing(workbench, signal(false));
    await typing.settle();
    expect(typing.text.value).not.toContain("AAAA");
    typing.type(typing.text.value.replace("60", "70"));
    await typing.settle();
    expect(workbench.design.value).toMatchObject({ assets, parameters: { length: { value: 70 } } });
  });
});

describe("faces and lines", () => {
  async function placed(text) {
    const { typing } = await typed(text);
    expect(typing.problems.value.list).toEqual([]);
    const [shown, { report, scene }] = [typing.shown.value, typing.built.value];
    const faces = scene.bodies.flatMap(({ faceNames }) => faceNames);
    const lines = faces.map((face) => lineOf([face], placesIn(shown, report)));
    const count = (line) => [lines.filter((each) => each === line).length, marksAt(line, shown, report, scene).length];
    return { lines, count };
  }

  test("in a script, with a loop, a group and a macro", async () => {
    const { lines, count } = await placed(`plate = box(60, 40, 5)
hole(plate.top, 4,
     at=[(0, 10), (0, -10)])
for x in (-20, 20):
    hole(plate.top, 6, at=(x, 0))
with group(at=(0, 0, 30)) as pair:
    ball = sphere(8)
    pin = cylinder(4, 9, at=(20, 0, 0))
washer("M6", at=(0, 0, 60))
`);
    expect(lines).not.toContain(undefined);
    expect([1, 2, 3, 5, 6, 7, 8, 9].map(count)).toEqual([[6, 6], [2, 2], [0, 2], [2, 2], [0, 4], [1, 1], [3, 3], [4, 4]]); // prettier-ignore
  });

  test("in an example with families, every face has a line", async () => {
    const example = readdirSync("public/examples").find((name) => name.startsWith("ball-bearing"));
    const design = await kernel.parse(readFileSync(`public/examples/${example}`));
    const { lines } = await placed((await kernel.printScript(design)).text);
    expect(lines).not.toContain(undefined);
    expect(new Set(lines).size).toBeGreaterThan(3);
  });

  test("in a CadQuery program", async () => {
    const { count } = await placed(PROGRAM);
    expect([2, 4, 6].map(count)).toEqual([[0, 0], [6, 6], [1, 1]]); // prettier-ignore
  });
});

const PROGRAM = `import cadquery as cq
length = 60  # along X
result = (
    cq.Workplane().box(length, 30, 10)
    .faces(">Z").workplane()
    .hole(10)
)
`;

test("a CadQuery program is edited as itself", async () => {
  const { session, typing, settle, replace, volume } = await typed(PROGRAM);
  await session.setParameter("length", 80);
  await settle();
  expect([typing.text.value, volume()]).toEqual([PROGRAM.replace("60", "80"), expect.closeTo(volumeAt(80))]);
  for (const broken of [".hole(10)]", ".hole(ten)", '.hole(10).edges("|Z").fillet(40)']) {
    replace(".hole(10)", broken);
    await settle();
    expect(typing.problems.value.list).toMatchObject([{ severity: "error", span: [6, 6] }]);
    replace(broken, ".hole(10)");
  }
  replace(".hole(10)", ".hole(12)");
  await settle();
  expect(volume()).toBeCloseTo(volumeAt(80, 12));
});

describe("completion and help", () => {
  /** The cursor is at "¦". */
  async function at(line) {
    const { workbench } = await typed();
    const names = new Names(callablesIn(await kernel.registry()), workbench.built.value);
    const state = EditorState.create({ doc: SCRIPT + line.replace("¦", ""), extensions: pythonLanguage });
    return [state, SCRIPT.length + line.indexOf("¦"), names];
  }

  test.each([
    ["fil¦", ["fillet", "nut", "block", "check"], ["rect"]],
    ["hole(block.¦)", ["top", "left"], ["wall", "fillet"]],
    ["hole(block.top, 4, de¦)", ["depth=", "length", "sqrt"], ["diameter=", "on=", "fillet"]],
    ["hole(block.top, depth=3, ¦)", ["diameter="], ["depth="]],
    ["hole(block.top, type=¦)", ['"tapped"'], ["depth="]],
    ['hole(block.top, type="¦")', ["tapped"], ["length"]],
    ["extrude([re¦], 5)", ["rect", "circle"], ["distance=", "against"]],
    ["extrude(rect(2, 3, ra¦), 5)", ["radius=", "at="], ["distance="]],
    ["cylinder(2, 3, c¦)", ["cut="], []],
    ["extrude(circle(3), fr¦)", ["from_="], ["from="]],
    ["check.¦", ["holes", "volume"], ["box"]],
    ["check.holes(block, ¦)", ["count="], []],
  ])("%s", async (line, offered, withheld) => {
    const [state, position, names] = await at(line);
    const labels = complete(new CompletionContext(state, position, true), names).options.map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(offered));
    expect(labels.filter((label) => withheld.includes(label))).toEqual([]);
  });

  test.each([
    [helpOnCall, "hole(block.top, ¦)", "hole(on, diameter, …)", /^diameter: /],
    [helpOnCall, "hole(block.top, 3, at=(1, ¦2))", "hole(on, diameter, …)", /^at: /],
    [helpOnWord, "ho¦le()", "hole(on, diameter, …)", /Faces: wall/],
    [helpOnWord, "x = len¦gth", "length = 60", /Length.*From 5 to 120/],
    [helpOnWord, "copy(blo¦ck)", "block", /volume 18,?000/],
  ])("help on %#", async (help, line, subject, words) => {
    const found = help(...(await at(line)));
    expect([found.subject, found.lines.join(" ")]).toEqual([subject, expect.stringMatching(words)]);
  });
});

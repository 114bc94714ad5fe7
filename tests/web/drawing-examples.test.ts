// The examples' sheets, read back from their SVG.
import { readdirSync, readFileSync } from "node:fs";
import { Box2, BufferAttribute, BufferGeometry, Matrix4, Mesh, Raycaster, Vector2, Vector3 } from "three";
import { beforeAll, describe, expect, test } from "vitest";
import { useKernel } from "../support/kernel.ts";
import { crosses, distanceTo, linearDimensions, onSheet, readSheet, segmentsOf } from "../support/sheet.ts";

const TIME_LIMIT_MS = 600_000;
const kernel = useKernel({ budgetMs: TIME_LIMIT_MS });
const example = (name) => JSON.parse(readFileSync(`public/examples/${name}.trammel.json`, "utf8"));
const NAMES = readdirSync("public/examples").flatMap((file) => /^(.*)\.trammel\.json$/.exec(file)?.[1] ?? []);

/** What each part's views must say, from its parameters. */
const FIGURES = {
  flange: (p) => [
    ...[p.t, p.t + p.hub_height, `Ø${p.od}`, `Ø${p.bore + 14}`, `Ø${p.bore} THRU`, `CSK Ø${p.bore + 2} × 90°`],
    ...[`${p.holes}× Ø${p.hole} THRU`, `EQUALLY SPACED ON Ø${p.od - 22}`, "CHAMFER 1 × 45°", "R1.5", "R3"],
  ],
  "l-bracket": (p) => [
    ...[p.length, p.width, p.height, p.t, p.t, p.length - 14, p.height - 14, p.width - 22, p.width - 22],
    ...[`2× Ø${p.hole} THRU`, `2× Ø${p.hole} THRU`, `R${p.bend}`, `R${p.bend + p.t}`, "2× R8", "2× R8"],
  ],
  // The key for Ø22 to Ø30 is 8 wide, in a seat 4 deep.
  shaft: (p) => [
    ...[p.length, p.journal, p.journal + p.middle, p.length - p.drive + 10, p.length - 10, p.d / 2 - 4],
    ...[`Ø${p.d}`, `Ø${p.d}`, `Ø${p.d + 2 * p.shoulder}`, "4× CHAMFER 1 × 45°", "2× R1", "2× R4"],
  ],
  enclosure: (p) => [
    ...[p.length, p.width, p.height, p.length - 2 * p.wall, p.width - 2 * p.wall, p.wall, p.wall + p.boss],
    ...[p.length - 26, p.width - 26, "4× Ø8", `4× Ø2.5 × ${p.boss - 1} DEEP`],
    ...[`Ø${p.gland} THRU 1 WALL`, (p.height + p.wall) / 2, `4× R${p.corner}`, `4× R${p.corner - p.wall}`],
    ...[p.length - 46.4, "6× R1.2", p.height / 2 - 5, p.height / 2, p.height / 2 + 5],
  ],
};

const isCaption = (text) => /^(A|FRONT|BACK|TOP|BOTTOM|LEFT|RIGHT|SECTION|ISOMETRIC)\b/.test(text);
const printedIn = (sheet, frames) =>
  frames.flatMap(({ name }) => sheet[name].labels.map(({ text }) => text)).filter((text) => !isCaption(text));

describe.each(NAMES)("%s", { timeout: TIME_LIMIT_MS }, (name) => {
  let drawing, sheet, report;
  beforeAll(async () => {
    ({ report } = await kernel.build(example(name)));
    drawing = (await kernel.ask("draw", { document: example(name) })).result;
    sheet = readSheet(drawing.svg);
  }, TIME_LIMIT_MS);

  test("no label touches another, a line or the edge of the sheet", () => {
    const groups = Object.values(sheet);
    const labels = groups.flatMap((group) => group.labels);
    const segments = groups.flatMap(({ lines }) => Object.values(lines).flatMap(segmentsOf));
    const paper = new Box2(new Vector2(10, 10), new Vector2(...drawing.size).subScalar(10));
    const collides = (label) =>
      !paper.containsBox(label.box) ||
      labels.some((other) => other !== label && other.box.intersectsBox(label.box)) ||
      segments.some((segment) => crosses(segment, label.box));
    expect(labels.length).toBeGreaterThan(20);
    expect(labels.filter(collides).map(({ text }) => text)).toEqual([]);
  });

  test("each dimension line is as long as its figure says, at the sheet's scale", () => {
    const [paper, model] = sheet.title.labels.find(({ text }) => /^[\d.]+:[\d.]+$/.test(text)).text.split(":");
    const lines = drawing.frames.flatMap((frame) => linearDimensions(sheet[frame.name]));
    expect(lines.length).toBeGreaterThanOrEqual(3);
    for (const { text, length } of lines) expect(length).toBeCloseTo((/[\d.]+$/.exec(text)[0] * paper) / model, 2);
  });

  test.runIf(!FIGURES[name])("an assembly has its overall sizes, its parts list and a balloon for each item", () => {
    const extent = (axis) =>
      Math.max(...report.bodies.map(({ bbox }) => bbox[1][axis])) -
      Math.min(...report.bodies.map(({ bbox }) => bbox[0][axis]));
    const wanted = [...[0, 1, 2].map((axis) => Number(extent(axis).toFixed(3))), ...report.bill.map((_, at) => at + 1)];
    expect(printedIn(sheet, drawing.frames).sort()).toEqual(wanted.map(String).sort());
    const cells = sheet.parts1.labels.map(({ text }) => text).join("|");
    report.bill.forEach(({ part, quantity }, at) => expect(cells).toContain(`|${at + 1}|${part}|${quantity}|`));
  });
});

test.each([
  ["flange", {}],
  ["flange", { od: 180, t: 17.5, holes: 9, bore: 21, hub_height: 35 }],
  ["l-bracket", {}],
  ["l-bracket", { length: 133, width: 41, t: 3.2, bend: 6 }],
  ["shaft", {}],
  ["shaft", { d: 29, middle: 140, drive: 31 }],
  ["enclosure", {}],
  ["enclosure", { length: 171, height: 61, wall: 3.5, boss: 15 }],
])("the %s at %j prints its own figures, all of them and no others", { timeout: TIME_LIMIT_MS }, async (name, set) => {
  const { report } = await kernel.build(example(name), { set });
  const { svg, frames } = (await kernel.ask("draw", { document: example(name), set })).result;
  const figures = FIGURES[name](Object.fromEntries(report.parameters.map((each) => [each.name, each.value])));
  const wanted = figures.map((figure) => (typeof figure === "number" ? String(Number(figure.toFixed(3))) : figure));
  expect(printedIn(readSheet(svg), frames).sort()).toEqual(wanted.sort());
  expect(svg).not.toContain("NOT FULLY");
});

function meshesAndEdges({ parts, bodies }) {
  const meshes = [];
  const edges = [];
  for (const { part, matrix } of bodies) {
    const { positions, indices, edgePoints, edgeStarts } = parts[part];
    const placement = new Matrix4().fromArray(matrix);
    const geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(positions.slice(), 3));
    meshes.push(new Mesh(geometry.setIndex(new BufferAttribute(indices, 1)).applyMatrix4(placement)));
    const pointAt = (at) => new Vector3().fromArray(edgePoints, 3 * at).applyMatrix4(placement);
    for (let edge = 0; edge + 1 < edgeStarts.length; edge++) {
      for (let at = edgeStarts[edge]; at + 1 < edgeStarts[edge + 1]; at++) edges.push([pointAt(at), pointAt(at + 1)]);
    }
  }
  return { meshes, edges };
}

// The bracket and the enclosure take the exact method; the others, the polygonal.
test.each(["l-bracket", "enclosure", "flange", "shaft", "core-insert"])(
  "the %s's edges are drawn where rays reach them, and nowhere else",
  { timeout: TIME_LIMIT_MS },
  async (name) => {
    const { meshes, edges } = meshesAndEdges((await kernel.build(example(name), { mesh: 0.02 })).scene);
    const { svg, frames } = (await kernel.ask("draw", { document: example(name) })).result;
    const counts = { seen: 0, hidden: 0 };
    for (const frame of frames.filter((each) => each.name !== "section")) {
      const { lines } = readSheet(svg)[frame.name];
      const solid = segmentsOf([...lines.visible, ...(lines.tangent ?? [])]);
      const [right, up] = [frame.right, frame.up].map((axis) => new Vector3(...axis));
      const eye = right.clone().cross(up);
      // On a ring round the point, so that a ray that grazes an outline decides nothing.
      const firstHits = (point) =>
        [0.3, 1.9, 3.4, 5].map((angle) => {
          const aside = right
            .clone()
            .applyAxisAngle(eye, angle)
            .multiplyScalar(0.6 / frame.scale);
          const start = point.clone().add(aside).addScaledVector(eye, 1000);
          const [hit] = new Raycaster(start, eye.clone().negate()).intersectObjects(meshes);
          return hit && { above: 1000 - hit.distance, facing: hit.face.normal, mesh: hit.object };
        });
      for (const [from, to] of edges.filter((_, at) => at % Math.ceil(edges.length / 200) === 0)) {
        const point = from.clone().lerp(to, 0.37);
        const hits = firstHits(point);
        const gap = distanceTo(solid, onSheet(frame, point));
        const isCovered = (hit) =>
          hit?.above > 2 &&
          Math.abs(hit.above - hits[0].above) < 2 &&
          hit.mesh === hits[0].mesh &&
          hit.facing.dot(hits[0].facing) > 0.9999;
        if (hits.every((hit) => !hit || hit.above < 0.01)) {
          expect(gap, `${frame.name} lacks ${point.toArray()}`).toBeLessThan(0.2);
          counts.seen++;
        } else if (hits.every(isCovered)) {
          expect(gap, `${frame.name} shows ${point.toArray()}`).toBeGreaterThan(0.2);
          counts.hidden++;
        }
      }
    }
    expect(Math.min(counts.seen, counts.hidden)).toBeGreaterThan(5);
  },
);

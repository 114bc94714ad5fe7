import type { Kernel } from "../../../kernel/client.ts";
import type { Design } from "../../../kernel/document.ts";
import { areDuplicates, hashOf, shapeOf } from "../shapes.ts";

export interface Specimen {
  id: string;
  design: Design;
  size: number[];
}

/** Boxes whose proportions differ by more hold no duplicates. */
const PROPORTION_TOLERANCE = 0.02;

function proportionsOf({ size }: Specimen): number[] {
  return size.map((side) => side / Math.hypot(...size)).sort((a, b) => a - b);
}

async function hasDuplicate(kernel: Kernel, specimen: Specimen, all: Specimen[]): Promise<boolean> {
  const own = proportionsOf(specimen);
  const isAlike = (other: Specimen) =>
    proportionsOf(other).every((side, axis) => Math.abs(side - (own[axis] ?? 0)) <= PROPORTION_TOLERANCE);
  const shape = await shapeOf(kernel, { design: specimen.design });
  for (const other of all.filter((each) => each !== specimen && isAlike(each))) {
    if (await areDuplicates(kernel, shape, await shapeOf(kernel, { design: other.design }))) return true;
  }
  return false;
}

/** The test split has only solids that appear once in the whole set; the others stay in training. */
export async function testSplit(
  kernel: Kernel,
  all: Specimen[],
  share: number,
): Promise<{ test: Set<string>; duplicates: number }> {
  const shuffled = all
    .map((specimen) => ({ specimen, key: hashOf(specimen.id) }))
    .sort((a, b) => a.key.localeCompare(b.key));
  const split = { test: new Set<string>(), duplicates: 0 };
  for (const { specimen } of shuffled) {
    if (split.test.size >= Math.round(share * all.length)) break;
    if (await hasDuplicate(kernel, specimen, all)) split.duplicates++;
    else split.test.add(specimen.id);
  }
  return split;
}

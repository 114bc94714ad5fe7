/** Its volume is `plateVolume`. */
export const PLATE = `import cadquery as cq

length = 60  # along X
width, thickness = 30.0, 5
holes = 2

plate = cq.Workplane("XY").box(length, width, thickness)
result = plate.faces(">Z").workplane().pushPoints([(10 * k - 20, 0) for k in range(holes)]).hole(4)
`;

export const plateVolume = ({ length = 60, thickness = 5, holes = 2 } = {}) =>
  (length * 30 - holes * Math.PI * 2 ** 2) * thickness;

/** A program whose lines start at the second. */
export const program = (lines: string) => `import cadquery as cq\n${lines}\n`;

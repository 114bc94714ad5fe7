// `npm run task reference` writes this from the kernel's declarations.
import type { Check, Expression, Json, Step } from "../document.ts";

export interface Repeat {
  count: Expression;
  /** Per copy */
  move?: [Expression, Expression, Expression];
  /** Degrees per copy */
  rotate?: Expression;
  axis?: string | [Expression, Expression, Expression];
}

export interface Move {
  /** A straight line to here */
  at?: [Expression, Expression];
  /** The same, and reads better for an arc */
  to?: [Expression, Expression];
  /** The end, relative to the last point */
  by?: [Expression, Expression];
  /** The end, this far along angle or straight on */
  length?: Expression;
  /** Degrees from +u */
  angle?: Expression;
  /** A tangent arc of this many degrees, left if positive; needs arc */
  turn?: Expression;
  /** A smooth curve from the last point through these */
  spline?: [Expression, Expression][];
  /** A clamped B-spline, whose first pole is the last point */
  nurbs?: {
    poles: [Expression, Expression][];
    knots: Expression[];
    weights?: Expression[];
  };
  /** Makes it an arc through this point */
  through?: [Expression, Expression];
  /** With through: an ellipse's arc, ratio times as long at angle as it is across */
  oval?: {
    ratio: Expression;
    angle?: Expression;
  };
  /** Makes it the shorter arc of this radius, anticlockwise if positive */
  arc?: Expression;
  /** Makes it an arc that leaves the last segment smoothly */
  tangent?: boolean | Expression;
  /** Rounds the corner at its end */
  radius?: Expression;
  /** A role for the face made from it; on the first point, from the closing segment */
  name?: string;
}

export interface Shape {
  rect?: [Expression, Expression];
  /** Its diameter */
  circle?: Expression;
  /** Along u, with round ends */
  slot?: {
    overall: Expression;
    width: Expression;
  };
  /** Regular, with a corner on +u */
  polygon?: {
    sides: Expression;
    diameter?: Expression;
    across_flats?: Expression;
    side?: Expression;
  };
  ellipse?: [Expression, Expression];
  /** Closed, either way round */
  path?: ([Expression, Expression] | Move)[];
  /** A closed smooth curve through the points */
  spline?: [Expression, Expression][];
  /** A band drawn tight round circles */
  hull?: {
    at: [Expression, Expression];
    diameter: Expression;
  }[];
  /** Centred, reading from the normal's side; needs height */
  text?: string;
  /** Grows the area so far, or shrinks it if negative */
  offset?: Expression;
  /** The shape's centre, or a path's origin */
  at?: [Expression, Expression];
  /** Turns it about at */
  angle?: Expression;
  /** Removes it from the area so far */
  cut?: boolean | Expression;
  /** Rounds the corners of a rect or polygon */
  radius?: Expression;
  /** This many copies round the origin */
  around?: Expression;
  /** The path is one of this many equal sectors, anticlockwise round its origin, such as one tooth */
  sectors?: Expression;
  /** Of a text's capitals */
  height?: Expression;
  /** An offset rounds the corners that it opens */
  round?: boolean | Expression;
  /** A role for the faces made from it */
  name?: string;
}

export interface Relation {
  /** Two round faces share an axis */
  concentric?: [string, string];
  /** Two flat faces look at each other, gap apart */
  against?: [string, string];
  /** Two flat faces look the same way, the moving one gap ahead */
  flush?: [string, string];
  /** Parallel and equals apart: facing planes, axes, or an axis in front of a plane */
  distance?: [string, string];
  /** equals degrees between their normals or axes */
  angle?: [string, string];
  gap?: Expression;
  equals?: Expression;
}

export interface SkillArguments {
  /** A datum plane, whose id serves wherever a plane does. It is placed, then tilted, then offset */
  plane: {
    /** XY unless given */
    plane?: string;
    /** A flat face, instead of plane */
    on?: string;
    /** Shifts the plane along its normal */
    offset?: Expression;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    /** Instead of plane or on; u is then level, Z × normal */
    normal?: string | [Expression, Expression, Expression];
    /** Its origin */
    at?: [Expression, Expression, Expression];
    /** Right-handed, about its own u or v, a world direction through its origin, or a datum axis */
    tilt?: {
      about: string | [Expression, Expression, Expression];
      angle: Expression;
    };
  };
  /** A datum axis, whose id serves wherever an axis does */
  axis: {
    /** A point on it */
    at?: [Expression, Expression, Expression];
    direction?: string | [Expression, Expression, Expression];
    /** A second point */
    to?: [Expression, Expression, Expression];
    /** A round face */
    of?: string;
  };
  /** Turns and shifts a body, a pattern or a group */
  move: {
    body: string;
    /** First; a world axis passes through the origin */
    rotate?: {
      axis?: string | [Expression, Expression, Expression];
      angle: Expression;
    };
    by?: [Expression, Expression, Expression];
  };
  /** An instance of a body or group, named by the step */
  copy: {
    body: string;
    /** Reflects it first */
    mirror?: string;
    /** First; a world axis passes through the origin */
    rotate?: {
      axis?: string | [Expression, Expression, Expression];
      angle: Expression;
    };
    by?: [Expression, Expression, Expression];
  };
  /** Gives a body a new name */
  rename: {
    body: string;
    /** The step's id unless given */
    to?: string;
  };
  /** Removes a body, a pattern or a group */
  delete: {
    body: string;
  };
  /** Sets material, density, colour and part name */
  material: {
    body: string | string[];
    /** Any name with a density, or one of steel, stainless steel, cast iron, aluminium, brass, bronze, copper, titanium, abs, pla, petg, nylon, acetal, polycarbonate, pvc, rubber, concrete, glass fibre */
    name?: string;
    /** kg/m³ */
    density?: Expression;
    /** "#rrggbb" or a plain colour's name */
    colour?: string;
    /** Its name in the bill of materials */
    part?: string;
  };
  /** A STEP file's solids as bodies that later steps can change: one is named by the step, several ID/NAME */
  import: {
    /** The hash of one of the document's assets */
    asset: string;
    /** First; a world axis passes through the origin */
    rotate?: {
      axis?: string | [Expression, Expression, Expression];
      angle: Expression;
    };
    by?: [Expression, Expression, Expression];
  };
  /** Reports sizes in its feedback, and changes nothing */
  measure: {
    body?: string;
    faces?: string;
    edges?: string;
    between?: [string, string];
  };
  /** A block, by size and at or by two corners */
  box: {
    /** Changes this body instead of starting one */
    body?: string;
    /** How it changes body */
    mode?: "add" | "cut" | "intersect";
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
    size?: [Expression, Expression, Expression];
    /** The centre of the bottom face; the origin unless given */
    at?: [Expression, Expression, Expression];
    min?: [Expression, Expression, Expression];
    max?: [Expression, Expression, Expression];
  };
  /** A cylinder */
  cylinder: {
    /** Changes this body instead of starting one */
    body?: string;
    /** How it changes body */
    mode?: "add" | "cut" | "intersect";
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
    diameter: Expression;
    /** Along axis */
    height: Expression;
    /** The centre of the base */
    at?: [Expression, Expression, Expression];
    axis?: string | [Expression, Expression, Expression];
  };
  /** A cone or a frustum */
  cone: {
    /** Changes this body instead of starting one */
    body?: string;
    /** How it changes body */
    mode?: "add" | "cut" | "intersect";
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
    diameter: Expression;
    top_diameter?: Expression;
    /** Along axis */
    height: Expression;
    /** The centre of the base */
    at?: [Expression, Expression, Expression];
    axis?: string | [Expression, Expression, Expression];
  };
  /** A straight tube */
  tube: {
    /** Changes this body instead of starting one */
    body?: string;
    /** How it changes body */
    mode?: "add" | "cut" | "intersect";
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
    diameter: Expression;
    inner_diameter?: Expression;
    /** Instead of inner_diameter */
    wall?: Expression;
    /** Along axis */
    height: Expression;
    /** The centre of the base */
    at?: [Expression, Expression, Expression];
    axis?: string | [Expression, Expression, Expression];
  };
  /** A ball */
  sphere: {
    /** Changes this body instead of starting one */
    body?: string;
    /** How it changes body */
    mode?: "add" | "cut" | "intersect";
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
    diameter: Expression;
    /** The centre */
    at?: [Expression, Expression, Expression];
  };
  /** A ring */
  torus: {
    /** Changes this body instead of starting one */
    body?: string;
    /** How it changes body */
    mode?: "add" | "cut" | "intersect";
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
    /** Of the centre line */
    diameter: Expression;
    tube_diameter: Expression;
    /** The centre */
    at?: [Expression, Expression, Expression];
    axis?: string | [Expression, Expression, Expression];
  };
  /** A profile pushed along its plane's normal. To cut into a face, make distance negative or use pocket */
  extrude: {
    /** Changes this body instead of starting one */
    body?: string;
    /** How it changes body */
    mode?: "add" | "cut" | "intersect";
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
    profile: Shape[];
    /** XY unless given */
    plane?: string;
    /** A flat face, instead of plane */
    on?: string;
    /** Shifts the plane along its normal */
    offset?: Expression;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    distance?: Expression;
    /** Half of distance each way */
    symmetric?: boolean | Expression;
    /** With to, instead of distance: world coordinates along the normal's axis */
    from?: Expression;
    to?: Expression;
    /** Through all of the body; to the next material, or for a cut through the first wall; or to a flat face's plane */
    until?: string;
    /** Degrees by which each side leans in, away from the plane; negative leans out */
    taper?: Expression;
    /** A taper rounds the corners that it opens */
    round?: boolean | Expression;
    /** Degrees that it turns on the way, right-handed */
    twist?: Expression;
    /** What it twists about; [0, 0] unless given */
    center?: [Expression, Expression];
  };
  /** A profile turned about an axis in its plane. About Z, the plane is XZ unless given: u is the radius and v is Z */
  revolve: {
    /** Changes this body instead of starting one */
    body?: string;
    /** How it changes body */
    mode?: "add" | "cut" | "intersect";
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
    profile: Shape[];
    /** XY unless given */
    plane?: string;
    /** A flat face, instead of plane */
    on?: string;
    /** Shifts the plane along its normal */
    offset?: Expression;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    axis?: string | [Expression, Expression, Expression];
    /** Right-handed */
    angle?: Expression;
  };
  /** A profile held normal to a path, with its origin on it */
  sweep: {
    /** Changes this body instead of starting one */
    body?: string;
    /** How it changes body */
    mode?: "add" | "cut" | "intersect";
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
    profile?: Shape[];
    /** As a profile's path, in space */
    path?: (
      | [Expression, Expression, Expression]
      | {
          at?: [Expression, Expression, Expression];
          to?: [Expression, Expression, Expression];
          by?: [Expression, Expression, Expression];
          radius?: Expression;
          through?: [Expression, Expression, Expression];
          spline?: [Expression, Expression, Expression][];
          /** A clamped B-spline, whose first pole is the last point */
          nurbs?: {
            poles: [Expression, Expression, Expression][];
            knots: Expression[];
            weights?: Expression[];
          };
        }
    )[];
    /** About Z, starting on +X, with u outwards */
    helix?: {
      diameter: Expression;
      pitch: Expression;
      turns: Expression;
      hand?: "right" | "left";
      at?: [Expression, Expression, Expression];
    };
    /** Instead of profile: one or more that stay where they are drawn */
    sections?: {
      profile: Shape[];
      plane?: string;
      on?: string;
      offset?: Expression;
    }[];
    /** It turns with the path's bends, or not at all; else as little as it can */
    frame?: "frenet" | "fixed";
    /** A second path, towards which it keeps turned */
    guide?: (
      | [Expression, Expression, Expression]
      | {
          at?: [Expression, Expression, Expression];
          to?: [Expression, Expression, Expression];
          by?: [Expression, Expression, Expression];
          radius?: Expression;
          through?: [Expression, Expression, Expression];
          spline?: [Expression, Expression, Expression][];
          /** A clamped B-spline, whose first pole is the last point */
          nurbs?: {
            poles: [Expression, Expression, Expression][];
            knots: Expression[];
            weights?: Expression[];
          };
        }
    )[];
    /** Mitred unless given */
    corners?: "mitred" | "round" | "sheared";
  };
  /** A solid through two or more sections */
  loft: {
    /** Changes this body instead of starting one */
    body?: string;
    /** How it changes body */
    mode?: "add" | "cut" | "intersect";
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
    sections: {
      profile?: Shape[];
      point?: [Expression, Expression];
      plane?: string;
      on?: string;
      offset?: Expression;
    }[];
    /** Straight from each section to the next, not smooth */
    ruled?: boolean | Expression;
    /** A cubic that takes the sections as evenly spaced */
    uniform?: boolean | Expression;
  };
  /** A solid bounded by flat faces */
  polyhedron: {
    /** Changes this body instead of starting one */
    body?: string;
    /** How it changes body */
    mode?: "add" | "cut" | "intersect";
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
    /** Each face's corners, in order round it */
    faces: [Expression, Expression, Expression][][];
  };
  /** Round holes into a face */
  hole: {
    body: string;
    /** One flat face, or several in one plane */
    on?: string;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    /** Instead of on, as for a hole into a round face; it drills against the normal */
    plane?: string;
    /** Shifts the start along the normal */
    offset?: Expression;
    diameter?: Expression;
    /** Instead of diameter, a screw size: "M6", "M8x1", "1/4-20" */
    standard?: string;
    /** With standard: a clearance hole (normal unless close or loose), or one at the tap drill's size with its thread noted */
    type?: "clearance" | "close" | "loose" | "tapped";
    /** Centres; [[0, 0]] unless given */
    at?: [Expression, Expression][];
    /** On a circle, from start degrees past +u, equally spaced unless step is given */
    polar?: {
      count: Expression;
      diameter: Expression;
      center?: [Expression, Expression];
      start?: Expression;
      step?: Expression;
    };
    /** Centred rows and columns */
    grid?: {
      count: [Expression, Expression];
      pitch: [Expression, Expression];
      center?: [Expression, Expression];
    };
    /** From the face, with a flat bottom */
    depth?: Expression;
    /** Without depth: through the whole body (the default), or only its first wall */
    until?: "through" | "next";
    /** true sizes it for the standard's cap screw */
    counterbore?:
      | boolean
      | Expression
      | {
          diameter?: Expression;
          depth?: Expression;
        };
    /** The angle is included, and 90 unless given */
    countersink?:
      | boolean
      | Expression
      | {
          diameter?: Expression;
          angle?: Expression;
        };
    /** A drill point of this included angle below depth */
    point?: Expression;
    /** An ISO 286 class to note on the wall, such as H7 */
    fit?: string;
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
  };
  /** A profile cut into a flat face */
  pocket: {
    body: string;
    on: string;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    profile: Shape[];
    depth?: Expression;
    /** Through all of the body; to the next material, or for a cut through the first wall; or to a flat face's plane */
    until?: string;
    /** Degrees by which each side leans in, away from the plane; negative leans out */
    taper?: Expression;
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
  };
  /** Rounds edges */
  fillet: {
    body: string;
    edges: string;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    radius: Expression;
  };
  /** Bevels edges */
  chamfer: {
    body: string;
    edges: string;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    distance: Expression;
    /** A different distance on the other side; needs face */
    second?: Expression;
    /** Instead of second: degrees from face, at a square corner */
    angle?: Expression;
    /** Where distance is measured */
    face?: string;
  };
  /** Hollows a body, leaving a wall behind every face that is not open */
  shell: {
    body: string;
    /** Without it the cavity is closed */
    open?: string;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    thickness: Expression;
    /** The body becomes the cavity */
    outward?: boolean | Expression;
    /** Rounds the corners that the wall goes round */
    round?: boolean | Expression;
  };
  /** Tilts faces so that the body narrows away from a plane */
  draft: {
    body: string;
    faces: string;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    angle: Expression;
    /** Where the size stays as it is */
    neutral?: string;
  };
  /** Adds, cuts or intersects other bodies */
  boolean: {
    body: string;
    mode: "add" | "cut" | "intersect";
    tools: string[] | string;
    /** Leaves the tools in the model */
    keep?: boolean | Expression;
    /** Faces that come to lie in one surface stay apart */
    unmerged?: boolean | Expression;
  };
  /** Parts a body at a plane. With both kept, what lies in front, along the normal, becomes a body named by the step */
  split: {
    body: string;
    /** XY unless given */
    plane?: string;
    /** A flat face, instead of plane */
    on?: string;
    /** Shifts the plane along its normal */
    offset?: Expression;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    keep?: "both" | "back" | "front";
  };
  /** Makes each solid of a body a body of its own: ID[0], ID[1], ... */
  separate: {
    body: string;
  };
  /** Joins neighbouring faces of one surface, as a boolean does unless told not to */
  merge: {
    body: string;
  };
  /** Makes a body larger or smaller, alike in every direction */
  scale: {
    body: string;
    factor: Expression;
    /** The point that stays */
    about?: [Expression, Expression, Expression];
  };
  /** A web or gusset that fills the space between an open line and the body, centred on the line's plane */
  rib: {
    body: string;
    /** The rib's free edge; its ends are carried on to the body */
    path: ([Expression, Expression] | Move)[];
    thickness: Expression;
    /** XY unless given */
    plane?: string;
    /** A flat face, instead of plane */
    on?: string;
    /** Shifts the plane along its normal */
    offset?: Expression;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
  };
  /** A square groove right round a shaft or bore */
  groove: {
    body: string;
    /** A shaft's side or a bore's wall */
    on: string;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    /** The coordinate of its middle along the axis */
    at: Expression;
    width: Expression;
    depth?: Expression;
    /** Of its floor, instead of depth */
    diameter?: Expression;
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
  };
  /** A keyway in a shaft or hub, sized for the diameter by DIN 6885 unless width and depth are given */
  keyway: {
    body: string;
    /** A shaft's side or a bore's wall */
    on: string;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    /** Coordinates along the axis; an end left out runs out */
    from?: Expression;
    to?: Expression;
    /** Z, or X on an upright axis */
    side?: string | [Expression, Expression, Expression];
    width?: Expression;
    /** From the cylinder, at the keyway's middle */
    depth?: Expression;
    /** Round in a shaft unless given */
    ends?: "round" | "square";
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Adds the image in this plane */
    mirror?: string;
  };
  /** Notes an ISO 286 tolerance class on round faces, which keep their nominal size */
  fit: {
    body: string;
    /** A shaft's side or a bore's wall */
    on: string;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    /** H7, g6, ... */
    class: string;
  };
  /** A screw thread on a shaft of its major diameter or a bore of its tap drill's. It is only noted on the face unless modelled */
  thread: {
    body: string;
    on: string;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    /** "M8", "M8x1", "1/4-20" */
    standard: string;
    /** Coordinates along the axis; the whole face unless given */
    from?: Expression;
    to?: Expression;
    hand?: "right" | "left";
    /** Cuts the basic 60° profile */
    modelled?: boolean | Expression;
  };
  /** Moves a body or group so that all the mates hold, changing what they leave free as little as possible */
  mate: {
    body: string;
    mates: Relation[];
  };
  /** Replaces a body or group by instances ID[0], ID[1], ... of it. In linear, polar and grid the first stays where it was */
  pattern: {
    body: string;
    linear?: {
      count: Expression;
      move: [Expression, Expression, Expression];
    };
    /** Equally spaced unless step is given */
    polar?: {
      count: Expression;
      axis?: string | [Expression, Expression, Expression];
      step?: Expression;
    };
    /** Along X, Y and perhaps Z */
    grid?: {
      count: Expression[];
      pitch: Expression[];
    };
    /** The origin goes to each of these */
    at?: [Expression, Expression, Expression][];
    /** One for each hole with these walls: the origin goes to its mouth or its counterbore's seat, with Z pointing out */
    holes?: string;
  };
  /** Steps with names and parameters of their own, such as a sub-assembly. What is inside has a path, as in ID/pin, and may use what is outside */
  group: {
    steps: Step[];
    parameters?: Record<string, Json>;
    /** Must hold when its steps have run */
    checks?: Check[];
    /** Names for its faces, as in {"seat": "head.bottom"}, which becomes ID.seat */
    faces?: Record<string, Json>;
    /** Where its origin goes */
    at?: [Expression, Expression, Expression];
    /** Where its Z points */
    axis?: string | [Expression, Expression, Expression];
    /** A turn about its own Z */
    angle?: Expression;
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
  };
  /** A script's loop, if, function or list, kept as its text. The steps that it makes are ID/NAME */
  code: {
    /** Python, over the parameters and the names that earlier code gave */
    source: string;
  };
  /** A macro: a built-in one, or one of the document's definitions. One body is named ID, several ID/NAME */
  component: {
    use: string;
    /** Its parameters */
    set?: Record<string, Json>;
    /** Of a built-in macro */
    version?: Expression;
    /** Where its origin goes */
    at?: [Expression, Expression, Expression];
    /** Where its Z points */
    axis?: string | [Expression, Expression, Expression];
    /** A turn about its own Z */
    angle?: Expression;
    /** Makes copies, whose expressions may use the index i, from 0 */
    repeat?: Repeat;
    /** Instead of at: one for each hole with these walls, placed as pattern does */
    holes?: string;
  };
  /** Builds the next instance of an operation family, NAME[0], NAME[1], ..., with no index or coordinates */
  family: {
    /** One of the document's definitions that has a count */
    use: string;
    /** Every instance that is left, however many the parameters make */
    all?: boolean | Expression;
  };
  /** Drills a stack of bodies and places screws of the right standard length, as the bodies ID/screw[0], ... with any ID/washer, ID/nut_washer and ID/nut */
  fastener: {
    /** The flat face under the heads */
    on: string;
    /** Fails unless the selector matches this many */
    expect?: Expression;
    /** In order from the head; a body once for each of its walls */
    through: string[];
    /** A coarse metric size, such as "M6" */
    standard: string;
    /** Centres; [[0, 0]] unless given */
    at?: [Expression, Expression][];
    /** On a circle, from start degrees past +u, equally spaced unless step is given */
    polar?: {
      count: Expression;
      diameter: Expression;
      center?: [Expression, Expression];
      start?: Expression;
      step?: Expression;
    };
    /** Centred rows and columns */
    grid?: {
      count: [Expression, Expression];
      pitch: [Expression, Expression];
      center?: [Expression, Expression];
    };
    head?: "cap" | "hex";
    /** true sinks the head just below the face */
    counterbore?:
      | boolean
      | Expression
      | {
          diameter?: Expression;
          depth?: Expression;
        };
    /** Under the head and any nut */
    washer?: boolean | Expression;
    /** Tapped into the last body, or through it to a nut */
    end?: "tapped" | "nut";
  };
  /** A CadQuery program. Its calls become steps, as a group's are, and its result's bodies are ID/NAME */
  program: {
    /** Python */
    source: string;
    /** Values for its top-level names that are given a number */
    set?: Record<string, Expression>;
    /** The id of one of its steps, after which it stops */
    until?: string;
  };
}

export interface CheckArguments {
  /** The tight bounding box's size; null leaves an axis out */
  size: {
    body?: string;
    /** Measures these faces instead of the whole body */
    faces?: string;
    equals: [Expression | null, Expression | null, Expression | null];
    tolerance?: Expression;
  };
  /** Where the bounding box starts and ends */
  bounds: {
    body?: string;
    /** Measures these faces instead of the whole body */
    faces?: string;
    min?: [Expression | null, Expression | null, Expression | null];
    max?: [Expression | null, Expression | null, Expression | null];
    tolerance?: Expression;
  };
  /** Volume in mm³ */
  volume: {
    body: string;
    equals: Expression;
    tolerance?: Expression;
  };
  /** Mass in grams, from the material's density */
  mass: {
    body: string;
    equals: Expression;
    tolerance?: Expression;
  };
  /** How many solids a body, pattern or group has */
  solids: {
    body: string;
    equals: Expression;
    tolerance?: Expression;
  };
  /** Finds the holes of one diameter in the solid itself. One through two walls counts twice */
  holes: {
    body: string;
    diameter?: Expression;
    /** Instead of diameter, a screw size: "M6", "M8x1", "1/4-20" */
    standard?: string;
    /** With standard: a clearance hole (normal unless close or loose), or one at the tap drill's size with its thread noted */
    type?: "clearance" | "close" | "loose" | "tapped";
    /** Without it, as many as at lists, or else at least one */
    count?: Expression;
    /** Only holes along this */
    axis?: string | [Expression, Expression, Expression];
    /** Only holes with these walls */
    faces?: string;
    /** A point on each axis, null along the axis */
    at?: [Expression | null, Expression | null, Expression | null][];
    depth?: Expression;
    through?: boolean | Expression;
    /** Equally spaced on a bolt circle of this diameter */
    circle?: Expression;
    /** They fill a grid of this pitch along u and v (null across a single row) */
    pitch?: [Expression | null, Expression | null];
    tolerance?: Expression;
  };
  /** Each round face's diameter */
  diameter: {
    body?: string;
    faces: string;
    equals: Expression;
    tolerance?: Expression;
  };
  /** Each fillet's or rounded corner's radius */
  radius: {
    body?: string;
    faces: string;
    equals: Expression;
    tolerance?: Expression;
  };
  /** Each bevel's distance from the corner it replaced */
  chamfer: {
    body?: string;
    faces: string;
    equals: Expression;
    second?: Expression;
    tolerance?: Expression;
  };
  /** Between parallel flat faces (a thickness, height or depth); a round face counts by its axis */
  distance: {
    body?: string;
    between: [string, string];
    equals: Expression;
    /** The shortest gap between the surfaces instead */
    nearest?: boolean | Expression;
    tolerance?: Expression;
  };
  /** How far a flat floor lies below the top of other faces, as a keyway's does below its shaft */
  depth: {
    body?: string;
    faces: string;
    from: string;
    equals: Expression;
    tolerance?: Expression;
  };
  /** Between two flat faces (their corner, or the acute angle of their planes) or axes, or a cone's included angle */
  angle: {
    body?: string;
    between?: [string, string];
    cone?: string;
    equals: Expression;
    tolerance?: Expression;
  };
  /** A face is centred at each of these points */
  position: {
    body?: string;
    faces: string;
    at: [Expression | null, Expression | null, Expression | null][];
    tolerance?: Expression;
  };
  /** How many faces match: one a boss, rib or tooth */
  count: {
    body?: string;
    faces: string;
    equals: Expression;
    tolerance?: Expression;
  };
  /** The faces bear this thread, noted or modelled */
  thread: {
    body?: string;
    faces: string;
    standard: string;
    length?: Expression;
    hand?: "right" | "left";
    tolerance?: Expression;
  };
  /** What kind of fit a hole and a shaft make, from their diameters and ISO 286 classes */
  fit: {
    between: [string, string];
    is: "clearance" | "transition" | "interference";
    tolerance?: Expression;
  };
  /** An external gear's teeth and module, from the number and diameter of its tips */
  gear: {
    body?: string;
    /** The tips */
    faces: string;
    teeth: Expression;
    module: Expression;
    tolerance?: Expression;
  };
  /** The thinnest material between faces that are back to back */
  wall: {
    body: string;
    /** Only the walls behind these faces */
    faces?: string;
    min?: Expression;
    equals?: Expression;
    tolerance?: Expression;
  };
  /** The body is its own image in a plane, or repeats order times about an axis */
  symmetry: {
    body: string;
    plane?: string;
    offset?: Expression;
    order?: Expression;
    axis?: string | [Expression, Expression, Expression];
    tolerance?: Expression;
  };
  /** The least gap between two bodies, patterns or groups */
  clearance: {
    between: [string, string];
    min: Expression;
    tolerance?: Expression;
  };
  /** Each round body runs right through a hole in each of these */
  passes_through: {
    body: string;
    through: string[];
    tolerance?: Expression;
  };
  /** These may overlap, as in a press fit. The user is told */
  allow_overlap: {
    between: [string, string];
  };
}

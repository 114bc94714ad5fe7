/** A cube of side 10, and another whose solid has become an open shell of five faces. */
export async function withOpenBox(kernel, side) {
  const steps = [
    { id: "cover", skill: "box", args: { size: [side, side, side], at: [100, 0, 0] } },
    { id: "cube", skill: "box", args: { size: [10, 10, 10] } },
  ];
  return new TextDecoder()
    .decode(await kernel.export({ format: 1, steps }, "step"))
    .replace(/MANIFOLD_SOLID_BREP\('',(#\d+)\)/, "SHELL_BASED_SURFACE_MODEL('',($1))")
    .replace(/CLOSED_SHELL\('',\(#\d+,/, "OPEN_SHELL('',(");
}

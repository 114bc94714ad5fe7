import type { Ending } from "../../pictures/export.ts";

export const EXPORTS: { format: Ending; name: string; purpose: string }[] = [
  { format: "step", name: "STEP", purpose: "Exact solids, for CAD and CAM" },
  { format: "stl", name: "STL", purpose: "A mesh, for 3D printing" },
  { format: "3mf", name: "3MF", purpose: "A mesh with units and colours" },
  { format: "glb", name: "GLB", purpose: "For the web and renderers" },
  { format: "dxf", name: "DXF", purpose: "A flat face, for laser cutting" },
  { format: "trammel", name: "Script", purpose: "The design as text, to edit and open again" },
  { format: "py", name: "CadQuery", purpose: "A parametric Python script" },
  { format: "csv", name: "CSV", purpose: "The bill of materials" },
];

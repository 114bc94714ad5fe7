import type { ExportFormat } from "../../kernel/protocol.ts";

export const EXPORTS: { format: ExportFormat; name: string; purpose: string }[] = [
  { format: "step", name: "STEP", purpose: "Exact solids, for CAD and CAM" },
  { format: "stl", name: "STL", purpose: "A mesh, for 3D printing" },
  { format: "3mf", name: "3MF", purpose: "A mesh with units and colours" },
  { format: "glb", name: "GLB", purpose: "For the web and renderers" },
  { format: "dxf", name: "DXF", purpose: "A flat face, for laser cutting" },
  { format: "py", name: "CadQuery", purpose: "A parametric Python script" },
  { format: "csv", name: "CSV", purpose: "The bill of materials" },
];

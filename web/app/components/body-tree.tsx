// The assembly tree: each body or group can be opened, hidden and isolated.
import { useSignal } from "@preact/signals";
import { ChevronRight, Eye, EyeOff, Focus } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { BodyReport } from "../../kernel/report.ts";
import { colourOf } from "../../viewer/palette.ts";
import { formatArea, formatMass, formatSize, formatVolume } from "../numbers.ts";
import { assemblyOf, type AssemblyNode } from "../stage/assembly.ts";
import { type Figure, Figures } from "../stage/figures.tsx";
import { IconButton } from "../stage/icon-button.tsx";
import { useApp } from "../state/app.ts";
import { ROWS_AT_A_TIME, ShowMore } from "./controls.tsx";

/** With no more bodies than this, every row starts open. */
const FEW_BODIES = 3;

interface Context {
  colours: Map<string, string>;
  total: number;
}

function figuresOf({ bbox, volume, area, material, mass, callouts = [] }: BodyReport): Figure[] {
  return [
    ["Size", formatSize(bbox)],
    ["Volume", formatVolume(volume)],
    ["Area", formatArea(area)],
    ["Material", material],
    ["Mass", mass === undefined ? "No material set" : formatMass(mass)],
    ...callouts.map(({ face, text }): Figure => [face, text]),
  ];
}

function Row({ node, context }: { node: AssemblyNode; context: Context }): JSX.Element {
  const { view, picks } = useApp().workbench;
  const { path, label, body, children, names } = node;
  const toggled = useSignal<boolean | undefined>(undefined);
  const open = toggled.value ?? context.total <= FEW_BODIES;
  const hidden = names.every((name) => view.hidden.value.has(name));
  const point = (): void => void (view.pointedAt.value = names.map((name) => ({ body: name })));
  const leave = (): void => void (view.pointedAt.value = undefined);
  const isAssembly = context.total > 1;
  return (
    <li>
      <div
        class="tree-row"
        data-hidden={hidden || undefined}
        data-picked={picks.value.some((pick) => names.includes(pick.body)) || undefined}
        onPointerEnter={({ pointerType }) => isAssembly && pointerType === "mouse" && point()}
        onPointerLeave={leave}
      >
        <button class="quiet tree-name" aria-expanded={open} onClick={() => (toggled.value = !open)}>
          <ChevronRight />
          <span class="swatch" style={{ backgroundColor: context.colours.get(names[0] ?? "") }} />
          <code title={path}>{label}</code> {names.length > 1 && <span class="count">{names.length}</span>}
        </button>
        {isAssembly && <IconButton icon={Focus} label={`Isolate ${path}`} onClick={() => view.isolate(names, path)} />}
        {(isAssembly || hidden) && (
          <IconButton
            icon={hidden ? EyeOff : Eye}
            label={`Hide ${path}`}
            pressed={hidden}
            onClick={() => view.setHidden(names, !hidden, path)}
          />
        )}
      </div>
      {open && body && <Figures rows={figuresOf(body)} />}
      {open && children.length > 0 && <Rows nodes={children} context={context} />}
    </li>
  );
}

function Rows({ nodes, context }: { nodes: AssemblyNode[]; context: Context }): JSX.Element {
  const shown = useSignal(ROWS_AT_A_TIME);
  return (
    <ul class="tree">
      {nodes.slice(0, shown.value).map((node) => (
        <Row key={node.path} node={node} context={context} />
      ))}
      {nodes.length > shown.value && (
        <li>
          <ShowMore shown={shown} total={nodes.length} />
        </li>
      )}
    </ul>
  );
}

export function BodyTree({ bodies }: { bodies: BodyReport[] }): JSX.Element {
  const { built, view } = useApp().workbench;
  const scene = built.value?.scene;
  const colours = useMemo(() => new Map(scene?.bodies.map((body) => [body.name, colourOf(body)])), [scene]);
  useEffect(() => () => void (view.pointedAt.value = undefined), []);
  return <Rows nodes={assemblyOf(bodies)} context={{ colours, total: bodies.length }} />;
}

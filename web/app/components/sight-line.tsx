// What the planner looked at and read. The log holds only the arguments, so a picture is made again when it is opened.
import { Eye, Layers2, type LucideIcon, Ruler, ZoomIn } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeReading, type LogEntry } from "../../agent/log.ts";
import type { Picture } from "../../pictures/index.ts";
import { useApp } from "../state/app.ts";
import { explain } from "../state/prompts.ts";
import { Spinner } from "./controls.tsx";
import { PictureView } from "./picture-view.tsx";

function headingOf({ look, overlay }: LogEntry): [LucideIcon, string] {
  if (overlay) return [Layers2, `Laid its ${overlay.view} view over the picture`];
  if (!look) return [ZoomIn, "Zoomed into the picture"];
  const drawn =
    { views: "the dimensioned views", section: "a section" }[look.view as string] ?? `the ${look.view} view`;
  return [
    Eye,
    `Looked at ${look.shaded ? "a shaded picture" : drawn}${look.body === undefined ? "" : ` of ${look.body}`}`,
  ];
}

export function SightLine({ entry, index }: { entry: LogEntry; index: number }): JSX.Element {
  const { workbench } = useApp();
  const [seen, setSeen] = useState<Picture | string>();
  const [Icon, heading] = headingOf(entry);
  const onToggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    if (!currentTarget.open || typeof seen === "object") return;
    import("../../agent/tools/sight.ts")
      .then(({ seenAt }) => seenAt(workbench.session.value, index, workbench.background))
      .then(setSeen, (thrown: unknown) => setSeen(explain(thrown)));
  };
  if (entry.feedback) return <p class="sight">{entry.feedback}</p>;
  return (
    <details class="sight" onToggle={onToggle}>
      <summary>
        <Icon /> {heading}
      </summary>
      {seen === undefined && <Spinner />}
      {typeof seen === "string" && <p>{seen}</p>}
      {typeof seen === "object" && <PictureView picture={seen} label={heading} />}
    </details>
  );
}

export function ReadingsLine({ entry: { readings = [] } }: { entry: LogEntry }): JSX.Element | null {
  if (readings.length === 0) return null;
  return (
    <details class="sight">
      <summary>
        <Ruler /> Read {readings.length === 1 ? "1 dimension" : `${readings.length} dimensions`} from the picture
      </summary>
      <dl>
        {readings.map((reading) => (
          <>
            <dt>{describeReading(reading)}</dt>
            <dd>{reading.label}</dd>
          </>
        ))}
      </dl>
    </details>
  );
}

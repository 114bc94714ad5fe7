import "../styles/welcome.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "../state/app.ts";
import { SavedDesign } from "./saved-design.tsx";
import { Suggestions } from "./suggestions.tsx";

// Every length has its unit, as the page may be in inches.
const SUGGESTIONS = [
  "Flange 80 mm OD, 10 mm thick, 30 mm bore, six 6 mm holes on a 60 mm bolt circle",
  "Plate 120 × 80 × 6 mm with four 5 mm holes 10 mm from the corners",
  "Open box 90 × 60 × 35 mm with 2 mm walls",
  "A 20-tooth gear, module 2",
];
const MOST_RECENT = 3;

export function Welcome(): JSX.Element {
  const { workbench, connection } = useApp();
  const hasDesign = workbench.design.value.steps.length > 0;
  const editable = Object.keys(workbench.design.value.parameters ?? {}).length > 0;
  const connected = connection.active.value !== undefined;
  if (hasDesign && connected) {
    return (
      <div class="welcome">
        <h2>What should change?</h2>
        <p>Ask in your own words, or edit the parameters yourself. The solver checks either.</p>
      </div>
    );
  }
  return (
    <div class="welcome">
      <h2>{editable ? "Edit it, or start another" : "Describe a part"}</h2>
      <p>
        {editable
          ? "Move a slider, or ask for a size by its label. The solver rebuilds and checks the part. A description starts a new one."
          : "It is built step by step in this tab, and a solver measures it against what you asked for."}
      </p>
      <Suggestions label="Requests to try" texts={SUGGESTIONS} />
      {!connected && (
        <p class="aside">
          The built-in planner knows plates, flanges, spacers, tubes, rods, L‑brackets and boxes; screws, nuts, gears
          and springs; and the examples. For anything else,{" "}
          <button class="link" onClick={() => (connection.editing.value = true)}>
            connect a language model
          </button>
          , or send the request and have any chat do it, with no key.
        </p>
      )}
      {!hasDesign && <Recent />}
    </div>
  );
}

function Recent(): JSX.Element | null {
  const { library } = useApp();
  // A browser that stores nothing is named when there is something to store.
  useEffect(() => void library.refresh().catch(() => undefined), []);
  const recent = library.designs.value?.slice(0, MOST_RECENT) ?? [];
  if (recent.length === 0) return null;
  return (
    <div class="recent" role="group" aria-labelledby="recent-heading">
      <h3 id="recent-heading">Your recent designs</h3>
      {recent.map((summary) => (
        <SavedDesign key={summary.id} summary={summary} />
      ))}
    </div>
  );
}

// Undo and redo, by button and by key.
import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { redoTarget, undoTarget } from "../../agent/history/versions.ts";
import { useApp } from "../state/app.ts";
import { IconButton } from "./icon-button.tsx";

/** Text that is being typed has an undo of its own. A field whose value is in the design says so. */
const TYPING = ":is(textarea, input:not([type=range], [type=checkbox])):not([data-settled]), dialog *";

function wishOf(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return undefined;
  if (event.target instanceof Element && event.target.matches(TYPING)) return undefined;
  // On a keyboard of another script, the key in the same place.
  const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : undefined;
}

export function History(): JSX.Element {
  const { workbench, parameters, conversation, prompts } = useApp();
  const travel = (way: "undo" | "redo"): void => {
    if (conversation.running.value) return;
    void prompts.attempt(way === "undo" ? "Nothing was undone" : "Nothing was redone", async () => {
      await parameters.settle();
      await workbench.session.value[way]();
    });
  };
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const way = wishOf(event);
      if (!way) return;
      event.preventDefault();
      travel(way);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  const log = workbench.log.value;
  const running = conversation.running.value;
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        hint="Ctrl+Z"
        disabled={running || undoTarget(log) === undefined}
        onClick={() => travel("undo")}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        hint="Ctrl+Shift+Z"
        disabled={running || redoTarget(log) === undefined}
        onClick={() => travel("redo")}
      />
    </>
  );
}

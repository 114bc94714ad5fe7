import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import type { Expression } from "../../kernel/document.ts";
import type { Unit } from "../../kernel/operations/probing.ts";
import { unit as chosenUnit } from "../numbers.ts";
import { useApp } from "../state/app.ts";
import { isTyping } from "../state/unsaved.ts";
import { FIGURE, textOf, valueOf } from "./entry.ts";
import "./number.css";

interface Props {
  id?: string;
  "aria-label"?: string;
  "aria-invalid"?: boolean;
  "aria-describedby"?: string;
  value: Expression | undefined;
  /** Shown while the field is empty. */
  fallback?: Expression;
  /** Absent where it is not known, and the number is then shown and taken as the design has it. */
  unit: Unit | undefined;
  /** Set where a commit goes straight into the design, so that Ctrl+Z undoes the edit and not the typing. */
  immediate?: boolean;
  /** The field grows with its text, over several lines if need be. */
  grows?: boolean;
  /** On Enter and on leaving, if anything was typed. An emptied field gives nothing. */
  onCommit: (value: Expression | undefined) => void;
  onEscape?: () => void;
}

/** A number, a length with its unit, or an expression. */
export function NumberInput(props: Props): JSX.Element {
  const { value, fallback, unit, immediate, grows, onCommit, onEscape, ...input } = props;
  const { built } = useApp().workbench;
  // Text that is still being typed, which a rebuild must not overwrite.
  const typing = useSignal<string | undefined>(undefined);
  useSignalEffect(() => {
    if (!immediate || typing.value === undefined) return undefined;
    isTyping.value = true;
    return () => void (isTyping.value = false);
  });
  const units = built.peek()?.units;
  const show = (given?: Expression): string => (given === undefined ? "" : textOf(given, unit, units));
  const text = typing.value ?? show(value);

  const commit = (): void => {
    const typed = typing.value?.trim();
    typing.value = undefined;
    if (typed !== undefined) onCommit(typed === "" ? undefined : valueOf(typed, unit, units));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter") {
      if (grows) event.preventDefault();
      commit();
    }
    if (event.key !== "Escape") return;
    typing.value = undefined;
    onEscape?.();
  };
  const suffix = { mm: chosenUnit.value, deg: "°", "": "" }[unit ?? ""];
  const hasSuffix = suffix !== "" && (text === "" || FIGURE.test(text.trim()));
  const field = {
    ...input,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    title: unit === "mm" ? (chosenUnit.value === "mm" ? "Millimetres" : "Inches") : undefined,
    "data-settled": (immediate && typing.value === undefined) || undefined,
    placeholder: show(fallback),
    value: text,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => (typing.value = currentTarget.value),
    onKeyDown,
    onBlur: commit,
  } as const;
  return (
    <span class="number" data-unit={hasSuffix ? suffix : undefined} data-text={grows ? text : undefined}>
      {grows ? <textarea {...field} rows={1} enterkeyhint="done" /> : <input {...field} />}
    </span>
  );
}

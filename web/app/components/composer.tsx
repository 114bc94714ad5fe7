import { ArrowUp, ChevronDown, Paperclip, Square } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { providerOf } from "../../agent/providers/catalogue.ts";
import { formatCompact, formatMeasure } from "../numbers.ts";
import { useApp } from "../state/app.ts";
import "../styles/enclosures.css";
import { PendingEnclosures } from "./enclosures.tsx";

const ATTACHABLE = "image/png,image/jpeg,image/webp,application/pdf";
const COMPOSING = 229;

/** Send and Stop take each other's place, so the second click of a double click would land on the other. */
function onSingleClick(act: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    event.preventDefault();
    if (event.detail <= 1) act();
  };
}

export function Composer(): JSX.Element {
  const { conversation, connection, workbench } = useApp();
  const { draft, running } = conversation;
  const model = connection.active.value;
  const send = (event: Event): void => {
    event.preventDefault();
    void conversation.send();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // Safari ends a composition before the Enter that confirms it, which only its old key code then gives away.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    const isComposing = event.isComposing || event.keyCode === COMPOSING;
    if (event.key === "Enter" && !event.shiftKey && !isComposing) send(event);
  };
  const onPaste = (event: ClipboardEvent): void => {
    // Cells copied from a spreadsheet come as a picture as well as text, and the text is what was meant.
    const { files = [], types = [] } = event.clipboardData ?? {};
    if (files.length === 0 || (types.includes("text/html") && types.includes("text/plain"))) return;
    event.preventDefault();
    void conversation.attach([...files]);
  };
  const asked = workbench.log.value.at(-1)?.outcome?.status === "question";
  const changing = workbench.design.value.steps.length > 0;
  return (
    <form class="composer" onSubmit={send} onPaste={onPaste}>
      <PendingEnclosures />
      <textarea
        id="request"
        aria-label="Request"
        rows={2}
        placeholder={
          asked
            ? "Your answer…"
            : !changing
              ? "Describe a part, with its dimensions…"
              : conversation.takesEnclosures.value
                ? "Ask for a change…"
                : model
                  ? "Describe an assembly…"
                  : "Change a size, or describe another part…"
        }
        value={draft.value}
        onInput={(event) => (draft.value = event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {conversation.waiting.value && (
        <p class="held" role="status">
          This will be sent when the planner has finished.
        </p>
      )}
      <div class="composer-row">
        <AttachButton />
        <button
          type="button"
          class="quiet planner"
          aria-haspopup="dialog"
          disabled={running.value}
          onClick={() => (connection.editing.value = true)}
        >
          <span class={model ? "lamp on" : "lamp"} />
          <span>{model ? `${model.model} · ${providerOf(model).label}` : "Built-in planner · no language model"}</span>
          <ChevronDown />
        </button>
        <Tokens />
        {running.value ? (
          <button
            key="stop"
            type="button"
            class="primary icon"
            aria-label="Stop"
            title="Stop"
            onClick={onSingleClick(() => conversation.stop())}
          >
            <Square fill="currentColor" class="stop" />
          </button>
        ) : (
          <button
            key="send"
            class="primary icon"
            aria-label="Send"
            title="Send"
            disabled={!conversation.sendable.value}
            onClick={onSingleClick(() => conversation.send())}
          >
            <ArrowUp />
          </button>
        )}
      </div>
    </form>
  );
}

function AttachButton(): JSX.Element {
  const { conversation } = useApp();
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    void conversation.attach([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return (
    <>
      <button
        type="button"
        class="quiet icon attach"
        aria-label="Attach a drawing"
        title="Attach a drawing: PNG, JPEG, WebP or PDF"
        onClick={() => input.current?.click()}
      >
        <Paperclip />
      </button>
      <input ref={input} type="file" accept={ATTACHABLE} multiple hidden onChange={onChange} />
    </>
  );
}

function Tokens(): JSX.Element | null {
  const { input, cached, output } = useApp().conversation.usage.value;
  if (input + output === 0) return null;
  const detail = `${formatMeasure(input)} in (${formatMeasure(cached)} cached), ${formatMeasure(output)} out`;
  return (
    <span class="tokens" title={detail}>
      {formatCompact(input + output)} tokens
    </span>
  );
}

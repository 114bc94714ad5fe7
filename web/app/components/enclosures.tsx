// What goes with a request beside its words: pictures, and picked faces and edges.
import { Slash, Square, X } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LogEntry, Picked } from "../../agent/log.ts";
import { bytesOf, type Reference } from "../../agent/references.ts";
import type { Picture } from "../../pictures/index.ts";
import { useApp } from "../state/app.ts";
import { nameOf, type Pending } from "../state/attachments.ts";
import { Spinner } from "./controls.tsx";
import { PictureView } from "./picture-view.tsx";

function PickChips({
  picks,
  onRemove,
}: {
  picks: readonly Picked[];
  onRemove?: (pick: Picked) => void;
}): JSX.Element | null {
  if (picks.length === 0) return null;
  return (
    <ul class="pick-chips" aria-label="Picked faces and edges">
      {picks.map((pick) => (
        <li title={`The ${pick.kind} ${pick.selector} of ${pick.body}`}>
          {pick.kind === "edge" ? <Slash role="img" aria-label="Edge" /> : <Square role="img" aria-label="Face" />}
          <code>{pick.selector}</code>
          {onRemove && (
            <button
              type="button"
              class="quiet icon"
              aria-label={`Leave out ${pick.selector}`}
              onClick={() => onRemove(pick)}
            >
              <X />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function PendingPicture({ pending }: { pending: Pending }): JSX.Element {
  const { attachments } = useApp().conversation;
  const { file, picture, page, pages } = pending;
  return (
    <li>
      <PictureView picture={picture} label={nameOf(pending)} />
      <button
        type="button"
        class="icon remove"
        aria-label={`Remove ${file.name}`}
        onClick={() => attachments.remove(file)}
      >
        <X />
      </button>
      {pages > 1 && (
        <select
          aria-label={`Page of ${file.name}`}
          value={page}
          onChange={({ currentTarget }) => void attachments.turnTo(file, Number(currentTarget.value))}
        >
          {Array.from({ length: pages }, (_, index) => (
            <option value={index + 1}>{`Page ${index + 1} of ${pages}`}</option>
          ))}
        </select>
      )}
    </li>
  );
}

export function PendingEnclosures(): JSX.Element {
  const { conversation, workbench } = useApp();
  const { pending, reading } = conversation.attachments;
  const understood = conversation.takesEnclosures.value;
  const leaveOut = (pick: Picked): void => {
    workbench.picks.value = workbench.picks.value.filter((each) => each !== pick);
  };
  return (
    <div class="enclosures">
      {(pending.value.length > 0 || reading.value) && (
        <ul class="thumbnails" aria-label="Attached pictures" aria-busy={reading.value}>
          {pending.value.map((each) => (
            <PendingPicture pending={each} />
          ))}
          {reading.value && (
            <li class="reading" aria-label="Reading a file">
              <Spinner />
            </li>
          )}
        </ul>
      )}
      {pending.value.length > 0 && !understood && (
        <p class="wary">Connect a language model with vision to build from a picture, or use any chat.</p>
      )}
      {understood && <PickChips picks={workbench.picks.value} onRemove={leaveOut} />}
    </div>
  );
}

function SentPicture({ reference: { data, type, name } }: { reference: Reference }): JSX.Element {
  const bytes = useMemo(() => bytesOf({ data }), [data]);
  return <PictureView picture={{ bytes, type: type as Picture["type"] }} label={name} />;
}

export function SentEnclosures({ entry: { pictures = [], picks = [] } }: { entry: LogEntry }): JSX.Element {
  const { references } = useApp().workbench.session.value;
  const present = references.filter(({ hash }) => pictures.includes(hash));
  return (
    <div class="enclosures">
      {present.length > 0 && (
        <ul class="thumbnails" aria-label="Pictures">
          {present.map((reference) => (
            <li>
              <SentPicture reference={reference} />
            </li>
          ))}
        </ul>
      )}
      {present.length < pictures.length && <p>A picture came with this request, but was not shared.</p>}
      <PickChips picks={picks} />
    </div>
  );
}

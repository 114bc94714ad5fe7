// The tools that change nothing but show something: look, zoom and overlay.
import { KernelFailure, messageOf } from "../../kernel/failure.ts";
import { fitted, type Picture, type Region } from "../../pictures/index.ts";
import { type Corners, isReshaping, type LogEntry, type Look, type Origin, type Overlay } from "../log.ts";
import type { Reference } from "../references.ts";
import type { Shown, Told } from "../result.ts";
import type { Session } from "../session.ts";
import { lookAt, overlayOn, pictureOf, sideFor, zoomInto } from "./sight.ts";
import type { ToolArguments } from "./definitions.ts";

const round = (value: number, decimals = 0) => Number(value.toFixed(decimals));

function showsAll({ look }: LogEntry): boolean {
  return look?.view === "views" && !look.shaded && look.body === undefined;
}

/** Whether the planner has had the views of the design as it stands at the end of this log. */
export function hasLooked(log: readonly LogEntry[]): boolean {
  return log.findLastIndex(showsAll) > log.findLastIndex(isReshaping);
}

export async function look(
  session: Session,
  args: ToolArguments<"look">,
  origin: Origin,
  signal?: AbortSignal,
): Promise<Told> {
  const { view = args.section ? "section" : "views", shaded = args.from !== undefined, ...rest } = args;
  const wanted = { view, ...(shaded && { shaded }), ...rest } as Look;
  const { text, paint } = await lookAt(session.kernel, session.design, wanted, signal);
  session.record({ ...origin, look: wanted });
  const name = shaded ? "shaded" : view;
  return paint().then(
    (picture) => ({ feedback: text, pictures: [{ name, caption: `The model as it stands: ${name}.`, picture }] }),
    (thrown: unknown) => ({ feedback: `${text}\nThe picture could not be made: ${messageOf(thrown)}` }),
  );
}

/** The views, unasked. A part that cannot be drawn must still be able to finish, so the planner then gets its bodies in words. */
export async function offerViews(session: Session, { model }: Origin, signal?: AbortSignal): Promise<Told> {
  const origin: Origin = { actor: "solver", ...(model && { model }) };
  try {
    return await look(session, {}, origin, signal);
  } catch (thrown) {
    signal?.throwIfAborted();
    const feedback = `The views could not be drawn: ${messageOf(thrown)}`;
    session.record({ ...origin, look: { view: "views" }, feedback });
    return { feedback: `${feedback}\n${await session.kernel.inspect(session.design, { signal })}` };
  }
}

/** Stored pixels for each one that the planner is shown. */
function reductionOf(stored: Picture): number {
  return Math.max(1, Math.max(stored.width, stored.height) / sideFor(stored));
}

export async function showReference(reference: Reference, number: number): Promise<Shown> {
  const stored = await pictureOf(reference);
  const picture = await fitted(stored, sideFor(stored));
  const finer = picture.width < stored.width ? ` zoom shows it at its full ${stored.width} × ${stored.height}.` : "";
  const size = `${picture.width} × ${picture.height}`;
  const caption = `The user's picture ${number}. Name its pixels in this size, ${size}, from its top left corner.${finer}`;
  return { name: `picture-${number}`, caption, picture };
}

async function chosenReference({ references }: Session, number = references.length) {
  const reference = references[number - 1];
  if (!reference) {
    const message =
      references.length > 0 ? `The pictures are 1 to ${references.length}.` : "The user has given no picture.";
    throw new KernelFailure({ code: "no_picture", message, hint: "" });
  }
  const stored = await pictureOf(reference);
  return { hash: reference.hash, number, stored, reduction: reductionOf(stored) };
}

function describeCrop({ region, width }: Picture & { region: Region }, reduction: number, number: number): string {
  const [x, y, scale] = [region.x / reduction, region.y / reduction, region.width / width / reduction];
  return `Its pixel (u, v) is picture ${number}'s (${round(x, 1)} + ${round(scale, 4)} u, ${round(y, 1)} + ${round(scale, 4)} v).`;
}

export async function zoom(session: Session, args: ToolArguments<"zoom">, origin: Origin): Promise<Told> {
  const { hash, number, stored, reduction } = await chosenReference(session, args.picture);
  const region = args.region.map((pixel) => round(pixel * reduction)) as Corners;
  const picture = await zoomInto(stored, region);
  session.record({ ...origin, zoom: { picture: hash, region } });
  return {
    feedback: `The detail is ${picture.width} × ${picture.height}. ${describeCrop(picture, reduction, number)}`,
    pictures: [{ name: "zoom", caption: `A detail of picture ${number}.`, picture }],
  };
}

export async function overlay(
  session: Session,
  { picture: asked, points, ...view }: ToolArguments<"overlay">,
  origin: Origin,
  signal?: AbortSignal,
): Promise<Told> {
  const { hash, number, stored, reduction } = await chosenReference(session, asked);
  const pairs = points.map(({ model, pixel }) => ({ model, pixel: pixel.map((at) => round(at * reduction, 1)) }));
  const wanted = { picture: hash, ...view, pairs } as Overlay;
  const { picture, pixelsPerMm, degrees } = await overlayOn(stored, session.kernel, session.design, wanted, signal);
  session.record({ ...origin, overlay: wanted });
  const feedback = [
    `Your ${view.view} view is drawn in magenta, at ${round(pixelsPerMm / reduction, 3)} pixels a millimetre and turned by ${round(degrees, 1)}°.`,
    "An outline of the picture with no magenta on it is missing from the model, or misplaced.",
    "The two points set the scale, so an overlay compares shapes and not sizes.",
    `The overlay is ${picture.width} × ${picture.height}. ${describeCrop(picture, reduction, number)}`,
  ].join(" ");
  return { feedback, pictures: [{ name: "overlay", caption: `Your view over picture ${number}.`, picture }] };
}

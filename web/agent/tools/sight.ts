// Makes the pictures that the log describes, for a planner and again for the user.
import type { Kernel } from "../../kernel/client.ts";
import type { Asset, Design } from "../../kernel/document.ts";
import { KernelFailure } from "../../kernel/failure.ts";
import type { Drawing } from "../../kernel/operations/drawing.ts";
import type { Box, Point } from "../../kernel/report.ts";
import * as pictures from "../../pictures/index.ts";
import type { Alignment, Picture, Region } from "../../pictures/index.ts";
import type { Corners, Look, Overlay } from "../log.ts";
import { bytesOf } from "../references.ts";
import type { Session } from "../session.ts";

/** Providers shrink anything larger, and the pixels that a planner names would then be off. */
const LONGEST_SIDE = 1400;
const MOST_PIXELS = 1_100_000;
/** Around an overlaid view, as a share of its size, so that what the model lacks shows too. */
const OVERLAY_MARGIN = 0.25;

export function sideFor({ width, height }: Pick<Picture, "width" | "height">): number {
  const aspect = Math.max(width, height) / Math.min(width, height);
  return Math.floor(Math.min(LONGEST_SIDE, Math.sqrt(MOST_PIXELS * aspect)));
}

export function pictureOf(asset: Asset): Promise<Picture> {
  return pictures.storedPicture(bytesOf(asset));
}

/** `text` is the dimensions, or what a shaded picture shows. It does not wait on the picture, which can fail by itself. */
export async function lookAt(
  kernel: Kernel,
  document: Design,
  { view, section, body, projection, shaded, from }: Look,
  signal?: AbortSignal,
): Promise<{ text: string; paint: () => Promise<Picture> }> {
  if (shaded) {
    const side = view === "views" || view === "section" ? "isometric" : view;
    const { text, ...picture } = await pictures.shaded(kernel, document, { from: from ?? side, body, signal });
    return { text, paint: () => Promise.resolve(picture) };
  }
  const { svg, size, text } = (await kernel.ask("draw", { document, view, section, body, projection, signal })).result;
  return { text, paint: () => pictures.rasterised(svg, sideFor({ width: size[0], height: size[1] })) };
}

export function zoomInto(picture: Picture, [left, top, right, bottom]: Corners): Promise<Picture & { region: Region }> {
  const region = { x: left, y: top, width: right - left, height: bottom - top };
  return pictures.zoomed(picture, region, sideFor(region));
}

function cornersOf([low, high]: Box): Point[] {
  return [low, high].flatMap(([x]) => [low, high].flatMap(([, y]) => [low, high].map(([, , z]): Point => [x, y, z])));
}

type Fit = Pick<pictures.Overlay, "pixelsPerMm" | "degrees">;

/** Where these points of the model fall on the reference, with a margin. */
function extentOf(points: Point[], { frames: [frame] }: Drawing, [anchor]: Alignment, fit: Fit): Corners {
  const [cos, sin] = [Math.cos((fit.degrees * Math.PI) / 180), Math.sin((fit.degrees * Math.PI) / 180)];
  const pixels = points.map((point): [number, number] => {
    const along = (axis: number[] = []) =>
      fit.pixelsPerMm * axis.reduce((sum, part, at) => sum + part * ((point[at] ?? 0) - (anchor.model[at] ?? 0)), 0);
    const [u, v] = [along(frame?.right), -along(frame?.up)];
    return [anchor.pixel[0] + u * cos - v * sin, anchor.pixel[1] + u * sin + v * cos];
  });
  const [xs, ys] = [pixels.map(([x]) => x), pixels.map(([, y]) => y)];
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const margin = OVERLAY_MARGIN * Math.max(right - left, bottom - top);
  return [left - margin, top - margin, right + margin, bottom + margin];
}

/** The part of the reference that lies around the view. */
export async function overlayOn(
  reference: Picture,
  kernel: Kernel,
  document: Design,
  { view, section, body, pairs }: Overlay,
  signal?: AbortSignal,
): Promise<Fit & { picture: Picture & { region: Region } }> {
  const [first, second, ...more] = pairs;
  if (!first || !second || more.length > 0) {
    throw new KernelFailure({ code: "bad_value", message: "An overlay takes two points.", hint: "" });
  }
  const alignment: Alignment = [first, second];
  const drawing = (await kernel.ask("draw", { document, view, section, body, bare: true, signal })).result;
  const { pixelsPerMm, degrees } = pictures.overlayOf(reference, drawing, alignment);
  const { bodies } = (await kernel.build(document, { signal })).report;
  const named = bodies.filter(({ name }) => name === body);
  const corners = (named.length > 0 ? named : bodies).flatMap(({ bbox }) => cornersOf(bbox));
  const extent = extentOf([first.model, second.model, ...corners], drawing, alignment, { pixelsPerMm, degrees });
  return {
    pixelsPerMm,
    degrees,
    picture: await zoomInto(await pictures.overlaid(reference, drawing, alignment), extent),
  };
}

/** What the planner was shown at this entry of the log. */
export async function seenAt(session: Session, entryIndex: number, kernel = session.kernel): Promise<Picture> {
  const { look, zoom, overlay } = session.log[entryIndex] ?? {};
  const design = session.designAt(entryIndex);
  if (look) return (await lookAt(kernel, design, look)).paint();
  const reference = session.references.find(({ hash }) => hash === (zoom ?? overlay)?.picture);
  if (reference && zoom) return zoomInto(await pictureOf(reference), zoom.region);
  if (reference && overlay) return (await overlayOn(await pictureOf(reference), kernel, design, overlay)).picture;
  throw new KernelFailure({ code: "no_picture", message: "The picture was not shared with this design.", hint: "" });
}

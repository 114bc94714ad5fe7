// What a file is, and whether it is whole, before anything is decoded. Decoders show half a file without complaint.
import crc32 from "crc-32";
import { imageMeta } from "image-meta";
import { damaged, type Picture, refusal, type Size } from "./picture.ts";
import { chunksOf } from "./png.ts";

export const MOST_FILE_BYTES = 64 * 2 ** 20;
const MOST_PIXELS = 120e6;
const MOST_SIDE = 16_384;

type Kind = "png" | "jpg" | "webp" | "pdf";

const CONVERT = "Save it as PNG, JPEG, WebP or PDF.";
const SIGNATURES: [Kind, RegExp][] = [
  ["png", /^.PNG\r\n/s],
  ["jpg", /^\xFF\xD8\xFF/],
  ["webp", /^RIFF.{4}WEBP/s],
  ["pdf", /%PDF-\d/],
];

/** One character a byte, so that a place in the text is a place in the file. */
const textOf = (bytes: Uint8Array) => new TextDecoder("latin1").decode(bytes);
const viewOf = ({ buffer, byteOffset, length }: Uint8Array) => new DataView(buffer, byteOffset, length);

/** The end marker must follow the main picture's scan: a thumbnail has one too, and a phone may append a video. */
function isWholeJpeg(bytes: Uint8Array): boolean {
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at + 1] !== 0xda) {
    const isSegment = bytes[at] === 0xff && bytes[at + 1] !== 0xff;
    at += isSegment ? 2 + viewOf(bytes).getUint16(at + 2) : 1;
  }
  return textOf(bytes.subarray(at)).includes("\xFF\xD9");
}

function isWholePng(bytes: Uint8Array): boolean {
  for (const { name, start, end } of chunksOf(bytes)) {
    if (name === "IEND") return true;
    if (name !== "IDAT" || end > bytes.length) continue;
    if (crc32.buf(bytes.subarray(start + 4, end - 4)) !== viewOf(bytes).getInt32(end - 4)) throw damaged();
  }
  return false;
}

function isWholePdf(bytes: Uint8Array): boolean {
  const text = textOf(bytes);
  return text.lastIndexOf("%%EOF") > text.lastIndexOf("obj");
}

const IS_WHOLE: Record<Kind, (bytes: Uint8Array) => boolean> = {
  png: isWholePng,
  jpg: isWholeJpeg,
  webp: (bytes) => viewOf(bytes).getUint32(4, true) + 8 <= bytes.length,
  pdf: isWholePdf,
};

function metaOf(bytes: Uint8Array) {
  try {
    return imageMeta(bytes);
  } catch {
    return undefined;
  }
}

function otherKind(bytes: Uint8Array, start: string): Error {
  if (/^.{4}ftyp(hei|hev|mif1|msf1)/s.test(start)) {
    const hint = "Share or export it as a JPEG. On an iPhone, Settings > Camera > Formats > Most Compatible does that.";
    return refusal("The picture is in the HEIC format, which cannot be read here.", hint);
  }
  const format = metaOf(bytes.subarray(0, 2 ** 20))?.type?.toUpperCase() ?? (/^(II\*\0|MM\0\*)/.test(start) && "TIFF");
  if (format) return refusal(`The picture is in the ${format} format, which cannot be read here.`, CONVERT);
  return refusal("The file is not a PNG, JPEG, WebP or PDF.");
}

function sizeOf(bytes: Uint8Array): Size {
  const { width = 0, height = 0 } = metaOf(bytes) ?? {};
  if (width * height === 0) throw damaged();
  if (width * height > MOST_PIXELS || Math.max(width, height) > MOST_SIDE) {
    throw refusal(
      `The picture is ${width} × ${height} pixels, and the limit is ${MOST_PIXELS / 1e6} megapixels and ${MOST_SIDE} a side.`,
      "Crop it or scale it down.",
    );
  }
  return { width, height };
}

/** Refuses what is of another kind, cut off or too large. */
export function kindOf(bytes: Uint8Array): Kind {
  if (bytes.length === 0) throw refusal("The file is empty.");
  if (bytes.length > MOST_FILE_BYTES) {
    throw refusal(
      `The file is ${Math.ceil(bytes.length / 2 ** 20)} MB, and the limit for a drawing is ${MOST_FILE_BYTES / 2 ** 20} MB.`,
      "Save only the page or the area that is needed.",
    );
  }
  const start = textOf(bytes.subarray(0, 1024));
  const [kind] = SIGNATURES.find(([, signature]) => signature.test(start)) ?? [];
  if (!kind) throw otherKind(bytes, start);
  if (!IS_WHOLE[kind](bytes)) throw refusal("The file is cut off before its end.", "Download or copy it again.");
  if (kind !== "pdf") sizeOf(bytes);
  return kind;
}

export function storedPicture(bytes: Picture["bytes"]): Picture {
  const kind = kindOf(bytes);
  if (kind !== "png" && kind !== "jpg") throw refusal("The stored picture is not a PNG or JPEG.", "Attach it again.");
  return { type: kind === "png" ? "image/png" : "image/jpeg", bytes, ...sizeOf(bytes) };
}

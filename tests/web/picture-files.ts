// Pictures made for the tests, and their pixels read back.
import { crc32 } from "node:zlib";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { PDFDocument } from "pdfkit";
import { toBytes } from "pdfkit/output";

export function painted(width, height, paint, format = "png") {
  const canvas = createCanvas(width, height);
  paint(canvas.getContext("2d"));
  return canvas.encodeSync(format, format === "png" ? undefined : 95);
}

export function fill(context, colour, ...rectangle) {
  context.fillStyle = colour;
  context.fillRect(...rectangle);
}

/** White, with a red top left quarter. */
export function marked(width, height, format = "png") {
  const paint = (context) => {
    fill(context, "white", 0, 0, width, height);
    fill(context, "red", 0, 0, width / 2, height / 2);
  };
  return painted(width, height, paint, format);
}

const tiffOf = (orientation) => [
  0x4d,
  0x4d,
  0,
  42,
  0,
  0,
  0,
  8,
  0,
  1,
  1,
  0x12,
  0,
  3,
  0,
  0,
  0,
  1,
  0,
  orientation,
  0,
  0,
  0,
  0,
  0,
  0,
];

function pngWithExif(png, block) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from("eXIf"), block, Buffer.alloc(4)]);
  chunk.writeUInt32BE(block.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
}

/** The JPEG or PNG with an EXIF block that holds an orientation, then `extra`. */
export function withExif(file, orientation, extra = "") {
  const tiff = Buffer.concat([Buffer.from(tiffOf(orientation)), Buffer.from(extra, "latin1")]);
  if (file[0] !== 0xff) return pngWithExif(file, tiff);
  const block = Buffer.concat([Buffer.from("Exif\0\0"), tiff]);
  const marker = Buffer.from([0xff, 0xe1, (block.length + 2) >> 8, (block.length + 2) & 255]);
  return Buffer.concat([file.subarray(0, 2), marker, block, file.subarray(2)]);
}

/** Pages of 4 × 2 inches, each with a top left quarter of its colour. */
export function pdfWith(colours, options = {}) {
  const document = new PDFDocument({ autoFirstPage: false, ...options });
  const bytes = toBytes(document);
  for (const colour of colours)
    document
      .addPage({ size: [288, 144] })
      .rect(0, 0, 144, 72)
      .fill(colour);
  document.end();
  return bytes;
}

/** A page that draws the first of these streams, each `[fields, content]`. They call each other /X0, /X1 and so on. */
export function pdfOfObjects(streams) {
  const resources = `/Resources << /XObject << ${streams.map((_, at) => `/X${at} ${at + 5} 0 R`).join(" ")} >> >>`;
  const stream = ([fields, content]) =>
    `<< ${fields} ${resources} /Length ${content.length} >>\nstream\n${content}\nendstream`;
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 99 99] /Contents 4 0 R ${resources} >>`,
    ...[["", "/X0 Do"], ...streams].map(stream),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("");
  return Buffer.from(`%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF`);
}

/** Gives `(x, y) => [r, g, b, a]`. */
export async function pixelsOf(bytes) {
  const image = await loadImage(bytes);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const start = (x, y) => 4 * (Math.floor(y) * image.width + Math.floor(x));
  return (x, y) => [...data.subarray(start(x, y), start(x, y) + 4)];
}

export const isRed = ([red, green, blue]) => red > 150 && red > 1.5 * green && red > 1.5 * blue;

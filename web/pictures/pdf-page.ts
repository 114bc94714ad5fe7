// PDFium brings its own standard fonts and the decoders of scanned pages, and runs no scripts.
import { init, type WrappedPdfiumModule } from "@embedpdf/pdfium";
import { platform } from "#picture-platform";
import { type Surface, surfaceOfPixels } from "./canvas.ts";
import { refusal, scaled } from "./picture.ts";

const PIXELS_PER_POINT = 300 / 72;
const LONGEST_SIDE = { least: 2400, most: 6000 };
/** An A0 sheet, scanned at 600 dots an inch, has 558 million. PDFium scales such a picture row by row. */
const MOST_EMBEDDED_PIXELS = 600e6;
/** From fpdfview.h and fpdf_edit.h. */
const FPDF = { ERR_PASSWORD: 4, ERR_SECURITY: 5, ANNOT: 0x01, REVERSE_BYTE_ORDER: 0x10, IMAGE: 3, FORM: 5 };

const damaged = () => refusal("The PDF is damaged.", "Export it again, or attach a screenshot of the page.");

const heapOf = ({ pdfium }: WrappedPdfiumModule) => (pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8;

function* objectsIn(pdf: WrappedPdfiumModule, page: number): Generator<number> {
  const objects = Array.from({ length: pdf.FPDFPage_CountObjects(page) }, (_, at) => pdf.FPDFPage_GetObject(page, at));
  for (const object of objects) {
    yield object;
    if (pdf.FPDFPageObj_GetType(object) !== FPDF.FORM) continue;
    for (let at = 0; at < pdf.FPDFFormObj_CountObjects(object); at++)
      objects.push(pdf.FPDFFormObj_GetObject(object, at));
  }
}

/** By the size that each picture declares, before any is decoded. */
function requireSmallPictures(pdf: WrappedPdfiumModule, page: number): void {
  const size = pdf.pdfium.wasmExports.malloc(8);
  for (const object of objectsIn(pdf, page)) {
    if (pdf.FPDFPageObj_GetType(object) !== FPDF.IMAGE) continue;
    if (!pdf.FPDFImageObj_GetImagePixelSize(object, size, size + 4)) continue;
    const [width = 0, height = 0] = new Uint32Array(heapOf(pdf).buffer, size, 2);
    if (width * height <= MOST_EMBEDDED_PIXELS) continue;
    throw refusal(
      `The page holds a picture of ${width} × ${height} pixels, and the limit is ${MOST_EMBEDDED_PIXELS / 1e6} megapixels.`,
      "Scan it at a lower resolution, or attach a screenshot.",
    );
  }
}

/** `number` counts from 1. Nothing is freed, since the worker ends with the call. */
export async function renderPage(file: Uint8Array, number: number): Promise<{ surface: Surface; pages: number }> {
  const pdf = await init({ wasmBinary: (await platform.load("pdfium")).buffer });
  pdf.PDFiumExt_Init();
  const address = pdf.pdfium.wasmExports.malloc(file.length);
  heapOf(pdf).set(file, address);
  const document = pdf.FPDF_LoadMemDocument(address, file.length, "");
  if (!document) {
    if (![FPDF.ERR_PASSWORD, FPDF.ERR_SECURITY].includes(pdf.FPDF_GetLastError())) throw damaged();
    throw refusal("The PDF is encrypted.", "Open it with its password, and save or print a copy without one.");
  }
  const pages = pdf.FPDF_GetPageCount(document);
  if (!Number.isInteger(number) || number < 1 || number > pages) {
    throw refusal(`The PDF has ${pages === 1 ? "one page" : `${pages} pages`}, and no page ${number}.`);
  }
  const page = pdf.FPDF_LoadPage(document, number - 1);
  if (!page) throw damaged();
  requireSmallPictures(pdf, page);
  const points = { width: pdf.FPDF_GetPageWidthF(page), height: pdf.FPDF_GetPageHeightF(page) };
  const longest = Math.max(points.width, points.height);
  const pixels = Math.min(LONGEST_SIDE.most, Math.max(LONGEST_SIDE.least, longest * PIXELS_PER_POINT));
  const { width, height } = scaled(points, pixels / longest);
  const bitmap = pdf.FPDFBitmap_Create(width, height, 1);
  if (!bitmap) throw damaged();
  pdf.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
  pdf.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, FPDF.ANNOT | FPDF.REVERSE_BYTE_ORDER);
  const start = pdf.FPDFBitmap_GetBuffer(bitmap);
  return {
    surface: surfaceOfPixels(heapOf(pdf).subarray(start, start + 4 * width * height), { width, height }),
    pages,
  };
}

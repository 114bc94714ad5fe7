import { describe, expect, test } from "vitest";
import { fitted, overlaid, overlayOf, pdfOf, rasterised, readPicture, storedPicture, zoomed } from "../../web/pictures";
import { fill, isRed, marked, painted, pdfOfObjects, pdfWith, pixelsOf, withExif } from "./picture-files.ts";

const WHITE = [255, 255, 255, 255];

/** Which of the quarters are red, in reading order. */
async function redQuarters({ bytes, width, height }) {
  const at = await pixelsOf(bytes);
  return [0, 1, 2, 3].filter((n) => isRed(at(width * (0.25 + (n % 2) / 2), height * (0.25 + (n >> 1) / 2))));
}

describe("reading", () => {
  test.each(["png", "jpeg", "webp"])("a %s keeps its size and content", async (format) => {
    const picture = await readPicture(marked(300, 200, format));
    expect(picture).toMatchObject({ width: 300, height: 200, type: format === "jpeg" ? "image/jpeg" : "image/png" });
    expect(await redQuarters(picture)).toEqual([0]);
    expect(picture).toMatchObject(await storedPicture(picture.bytes));
  });

  // Where the EXIF standard puts the first stored row and column.
  test.each(
    ["jpeg", "png"].flatMap((format) => [0, 1, 3, 2, 0, 1, 3, 2].map((quarter, at) => [format, at + 1, quarter])),
  )("a %s of orientation %i comes upright, without its metadata", async (format, orientation, quarter) => {
    const picture = await readPicture(withExif(marked(320, 160, format), orientation, "home address"));
    expect([picture.width, picture.height]).toEqual(orientation < 5 ? [320, 160] : [160, 320]);
    expect(await redQuarters(picture)).toEqual([quarter]);
    expect(Buffer.from(picture.bytes).toString("latin1")).not.toMatch(/Exif|home address/);
  });

  test("a video appended to a photo is left out", async () => {
    const picture = await readPicture(Buffer.concat([marked(64, 64, "jpeg"), Buffer.from("\0\0\0\x18ftypmp42 video")]));
    expect(Buffer.from(picture.bytes).includes("ftyp")).toBe(false);
  });

  test.each([[["black"]], [["white"]], [["yellow"]], [["#c8c8c8"]], [["black", "white"]], [["#0080ff"]]])(
    "%j lines on transparency stand out",
    async (colours) => {
      const paint = (context) => colours.forEach((colour, at) => fill(context, colour, 10, 20 + 20 * at, 80, 2));
      const at = await pixelsOf((await readPicture(painted(100, 100, paint))).bytes);
      const luma = ([red, green, blue]) => 0.299 * red + 0.587 * green + 0.114 * blue;
      expect(at(1, 1)[3]).toBe(255);
      for (const line of colours.keys()) {
        expect(Math.abs(luma(at(50, 20 + 20 * line)) - luma(at(1, 1)))).toBeGreaterThan(120);
      }
    },
  );

  test.each([
    ["a white fill inside black lines", "black", "white"],
    ["a pale fringe round black lines", "#e0e0e0", "black"],
  ])("%s keeps a white backdrop", async (_, rim, inside) => {
    const paint = (context) => {
      fill(context, rim, 10, 10, 80, 80);
      fill(context, inside, 11, 11, 78, 78);
    };
    expect((await pixelsOf((await readPicture(painted(100, 100, paint))).bytes))(1, 1)).toEqual(WHITE);
  });

  test("a PDF gives the page asked for", async () => {
    const file = await pdfWith(["blue", "red"]);
    expect(await redQuarters(await readPicture(file))).toEqual([]);
    const second = await readPicture(file, { page: 2 });
    expect(second).toMatchObject({ width: 2400, height: 1200, pages: 2 });
    expect(await redQuarters(second)).toEqual([0]);
    await expect(readPicture(file, { page: 3 })).rejects.toThrow("has 2 pages, and no page 3");
  });

  test("a PDF that would take years to draw is given up, and the next file is read", async () => {
    const twice = (at) => ["/Subtype /Form /BBox [0 0 99 99]", `0 0 99 99 re f /X${at + 1} Do /X${at + 1} Do`];
    const endless = pdfOfObjects([...Array(38).keys()].map(twice));
    await expect(readPicture(endless, { budgetMs: 1500 })).rejects.toThrow("within 1.5 s");
    expect((await readPicture(marked(8, 8))).width).toBe(8);
  });

  const cut = (bytes) => bytes.subarray(0, bytes.length - 30);
  const claiming = (width, height) => {
    const png = Buffer.from(marked(8, 8));
    png.writeUInt32BE(width, 16);
    png.writeUInt32BE(height, 20);
    return png;
  };
  test.each([
    ["an empty file", () => new Uint8Array(), /empty/],
    ["text", () => Buffer.from("a flange"), /not a PNG, JPEG, WebP or PDF/],
    ["HEIC", () => Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), /HEIC/],
    ["GIF", () => Buffer.from("GIF89a\x10\0\x10\0\0\0\0"), /GIF format/],
    ["half a PNG", () => cut(marked(300, 200)), /cut off/],
    ["half a WebP", () => cut(marked(300, 200, "webp")), /cut off/],
    ["half a JPEG with a thumbnail", () => cut(withExif(marked(300, 200, "jpeg"), 1, "\xFF\xDA\xFF\xD9")), /cut off/],
    ["half a PDF", async () => cut(await pdfWith(["red"])), /cut off/],
    ["a PNG of spoilt data", () => Buffer.from(marked(300, 200)).fill(7, 120, 200), /damaged/],
    ["a PDF of nothing", () => Buffer.from("%PDF-1.4\n%%EOF"), /damaged/],
    ["an encrypted PDF", () => pdfWith(["red"], { userPassword: "secret" }), /encrypted/],
    ["too many pixels", () => claiming(12_000, 12_000), /12000 × 12000 pixels, and the limit/],
    ["too many bytes", () => new Uint8Array(65 * 2 ** 20), /65 MB, and the limit/],
  ])("%s is refused with its cause", async (_, make, cause) => {
    await expect(readPicture(await make())).rejects.toThrow(cause);
  });
});

describe("scaling", () => {
  test("a reduced picture keeps every thin line", async () => {
    const rows = [101, 302, 503, 704, 905, 1106, 1307, 1508];
    const paint = (context) => {
      fill(context, "white", 0, 0, 800, 1600);
      for (const y of rows) fill(context, "black", 0, y, 800, 1);
    };
    const picture = await readPicture(painted(800, 1600, paint));
    const small = await fitted(picture, 200);
    expect(small).toMatchObject({ width: 100, height: 200 });
    const at = await pixelsOf(small.bytes);
    for (const y of rows) expect(at(50, y / 8)[0]).toBeCloseTo((255 * 7) / 8, -1);
    expect(await fitted(picture, 2000)).toBe(picture);
  });

  test("a zoom is pixel for pixel, and ends at the picture's edge", async () => {
    const picture = await readPicture(marked(300, 200));
    const detail = await zoomed(picture, { x: 140, y: -10, width: 500, height: 130 });
    expect(detail).toMatchObject({ width: 160, height: 120, region: { x: 140, y: 0, width: 160, height: 120 } });
    const at = await pixelsOf(detail.bytes);
    expect([at(9, 99), at(10, 99), at(9, 100)].map(isRed)).toEqual([true, false, false]);
    expect(await zoomed(picture, { x: 0, y: 0, width: 50, height: 20 }, 1000)).toMatchObject({ width: 200 });
    await expect(zoomed(picture, { x: 300, y: 0, width: 9, height: 9 })).rejects.toThrow("no part of the picture");
  });
});

describe("our drawings", () => {
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="254mm" height="127mm" viewBox="0 0 254 127">
    <rect width="127" height="63.5" fill="red"/>
    <text x="10" y="120" font-size="12" font-family="DejaVu Sans">6× Ø6 &lt;b&gt; (x) \\</text></svg>`;
  const hasInk = (at, width) => [...Array(width / 2).keys()].some((x) => at(x, width * 0.46)[0] < 60);

  test("are rasterised on white, with their text", async () => {
    const picture = await rasterised(sheet, 1000);
    expect(picture).toMatchObject({ width: 1000, height: 500 });
    expect(await redQuarters(picture)).toEqual([0]);
    const at = await pixelsOf(picture.bytes);
    expect(at(999, 499)).toEqual(WHITE);
    expect(hasInk(at, 1000)).toBe(true);
  });

  test("become a PDF of their true size, with vectors and an embedded font", async () => {
    const file = await pdfOf(sheet);
    const text = Buffer.from(file).toString("latin1");
    expect(text).toContain("/MediaBox [0 0 720 360]");
    expect(text).toMatch(/\/FontFile2/);
    expect(text).toMatch(/\/ToUnicode/);
    expect(text).not.toMatch(/\/Subtype \/Image|Helvetica/);
    const page = await readPicture(file);
    const at = await pixelsOf(page.bytes);
    expect([at(1497, 747), at(1503, 747), at(1497, 753)].map(isRed)).toEqual([true, false, false]);
    expect(hasInk(at, 3000)).toBe(true);
  });

  // An L from (0, 0, 0) along X for 40 and up Z for 20, seen from the front at 2:1.
  const view = {
    svg: `<svg xmlns="http://www.w3.org/2000/svg" width="100mm" height="60mm" viewBox="0 0 100 60" fill="none">
      <path d="M10 10V50H90" stroke="currentColor" stroke-width="0.01"/></svg>`,
    frames: [{ name: "front", right: [1, 0, 0], up: [0, 0, 1], origin: [10, 50], scale: 2 }],
  };
  const pair = (pixel, model) => ({ pixel, model });

  test("lie on a tilted reference by two points", async () => {
    const reference = await readPicture(painted(1800, 1200, (context) => fill(context, "white", 0, 0, 1800, 1200)));
    const pairs = [pair([200, 500], [0, 7, 0]), pair([840, 980], [40, -3, 0])];
    const { pixelsPerMm, degrees } = overlayOf(reference, view, pairs);
    expect(pixelsPerMm).toBeCloseTo(20);
    expect(degrees).toBeCloseTo((Math.atan2(3, 4) * 180) / Math.PI);
    const at = await pixelsOf((await overlaid(reference, view, pairs)).bytes);
    // Halfway along each leg, and just off one.
    expect(at(520, 740)[1]).toBeLessThan(100);
    expect(at(320, 340)[1]).toBeLessThan(100);
    expect(at(520, 746)).toEqual(WHITE);
  });

  test("are not aligned by points that one hides behind the other", () => {
    const pairs = [pair([0, 0], [5, 0, 5]), pair([50, 0], [5, 30, 5])];
    expect(() => overlayOf({ width: 99, height: 99 }, view, pairs)).toThrow("one spot in the front view");
  });
});

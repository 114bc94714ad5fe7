// Text from a document, a link, a STEP file or a model stays text in every file, as other programs read it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { init } from "@embedpdf/pdfium";
import { validateBytes } from "gltf-validator";
import { describe, expect, onTestFinished, test } from "vitest";
import { openFile } from "../../web/agent/import.ts";
import { exportFile } from "../../web/pictures/export.ts";
import { linkTo } from "../../web/share/link.ts";
import { useCommand } from "../support/command.ts";
import { box, useKernel } from "../support/kernel.ts";
import { startProviderServer } from "../support/provider-server.ts";

const kernel = useKernel();
const { trammel, write } = useCommand();

const TEXTS = [
  '</text><script>a("&amp;")</script>]]>',
  "');#9=A('\\X0\\ /* ` (",
  "=1+1;@SUM(A1),\n-2",
  'a\n0\nEOF\n%%c \\P^J"""\rimport os',
  ") Tj /JS (a\0b\uFFFF\x1b[2J\x9b\u202e",
  "../../b.model",
];

const literal = (text) => text.replace(/[{}]/g, "$&$&");
/** Control characters may become spaces. */
const visible = (text) => text.replace(/[\p{Cc}\uFFFF\s]+/gu, " ").trim();

function designOf(text) {
  const material = { id: "m", skill: "material", args: { body: "b", name: "steel", part: literal(text) } };
  const steps = [{ ...box("b", ["w", 9, 9]), note: text }, material, box("c", [5, 5, 5], { at: [30, 0, 0] })];
  return { format: 1, title: text, description: text, parameters: { w: { value: 9, label: text } }, steps };
}

/** Python's own readers. The file is `data`, and the answer is the value of `expression`. */
function python(expression, file) {
  const imports = "import ast, csv, io, json, sys, zipfile, xml.etree.ElementTree as xml";
  const script = `${imports}; data = sys.stdin.buffer.read(); print(json.dumps(${expression}))`;
  return JSON.parse(execFileSync("python3", ["-c", script], { input: file }));
}

const MODEL = "xml.fromstring(zipfile.ZipFile(io.BytesIO(data)).read('3D/3dmodel.model'))";
const namesIn3mf = (file) => python(`[part.get('name') for part in ${MODEL}.findall('.//{*}object')]`, file);

async function namesInGlb(file) {
  expect((await validateBytes(file)).issues.numErrors).toBe(0);
  const glb = Buffer.from(file);
  return JSON.parse(glb.subarray(20, 20 + glb.readUInt32LE(12))).meshes.map(({ name }) => name);
}

async function readPdf(file) {
  const pdf = await init({
    wasmBinary: readFileSync(createRequire(import.meta.url).resolve("@embedpdf/pdfium/pdfium.wasm")),
  });
  pdf.PDFiumExt_Init();
  const [address, letters] = [file.length, 1 << 16].map((size) => pdf.pdfium.wasmExports.malloc(size));
  pdf.pdfium.HEAPU8.set(file, address);
  const document = pdf.FPDF_LoadMemDocument(address, file.length, "");
  pdf.FPDFText_GetText(pdf.FPDFText_LoadPage(pdf.FPDF_LoadPage(document, 0)), 0, 30_000, letters);
  return { text: pdf.pdfium.UTF16ToString(letters), scripts: pdf.FPDFDoc_GetJavaScriptActionCount(document) };
}

describe.each(TEXTS)("%j", (text) => {
  const exported = (ending, options) => exportFile(kernel, designOf(text), ending, options);

  test("is text on the sheet: SVG, PDF and DXF", async () => {
    const elements = python(
      "[[e.tag.split('}')[1], e.text] for e in xml.fromstring(data).iter()]",
      await exported("svg"),
    );
    expect(new Set(elements.map(([tag]) => tag))).toEqual(new Set(["svg", "rect", "g", "path", "text"]));
    expect(elements.filter(([, content]) => visible(content ?? "") === visible(text))).toHaveLength(2);

    const pdf = await readPdf(await exported("pdf"));
    expect([visible(pdf.text), pdf.scripts]).toEqual([expect.stringContaining(visible(text.split("\0")[0])), 0]);

    const lines = Buffer.from(await exported("dxf", { sheet: true }))
      .toString("latin1")
      .split("\n")
      .slice(0, -1);
    const pairs = lines.flatMap((code, at) => (at % 2 ? [] : [[code, lines[at + 1]]]));
    expect(pairs.filter(([code, value]) => !/^\d+$/.test(code) || /[^ -~]/.test(value))).toEqual([]);
    expect(pairs.findIndex(([, value]) => value === "EOF")).toBe(pairs.length - 1);
    const plain = (value) =>
      value.replace(/%%%|\^ |\\U\+(\w{4})/g, (sign, hex) => (hex ? String.fromCharCode(parseInt(hex, 16)) : sign[0]));
    expect(pairs.filter(([code, value]) => code === "1" && visible(plain(value)) === visible(text))).toHaveLength(2);
  });

  test("is a name in 3MF, GLB and STEP, and is not in an STL", async () => {
    const threeMf = await exported("3mf");
    expect(namesIn3mf(threeMf).map(visible)).toContain(visible(text));
    const entries = python("zipfile.ZipFile(io.BytesIO(data)).namelist()", threeMf);
    expect(entries).toEqual(["[Content_Types].xml", "_rels/.rels", "3D/3dmodel.model"]);
    expect(await namesInGlb(await exported("glb"))).toContain(text);
    expect(Buffer.from(await exported("stl")).toString("latin1", 0, 80)).toMatch(/^Trammel, millimetres\0+$/);

    const step = await exported("step");
    expect(Buffer.from(step).toString("latin1")).toMatch(/^[ -~\n]+$/);
    const { bodies, bill } = await kernel.inspectStep(step);
    expect([bodies.length, visible(bill[0].part)]).toEqual([2, visible(text.replaceAll("/", "_"))]);
  });

  test.each([",", ";"])("is no formula in a CSV that is split at %j", async (delimiter) => {
    const reader = `csv.reader(io.StringIO(data.decode('utf-8-sig'), newline=''), delimiter='${delimiter}')`;
    const rows = python(`list(${reader})`, await exported("csv"));
    expect(rows).toHaveLength(3);
    expect(rows.flat().filter((cell) => /^\s*[=+@-]/.test(cell))).toEqual([]);
    if (delimiter === ",") expect(visible(rows[1][1]).replaceAll("'", "")).toBe(visible(text).replaceAll("'", ""));
  });

  test("changes only one string in the Python script", async () => {
    const constantsOf = async (content) => {
      const design = designOf(content);
      design.parameters.caption = { text: literal(content) };
      const nodes =
        "[[type(node).__name__, str(getattr(node, 'value', 0)) if type(node) is ast.Constant else 0] for node in ast.walk(ast.parse(data))]";
      return python(nodes, await exportFile(kernel, design, "py"));
    };
    const expected = (await constantsOf("harmless")).map(([kind, value]) => [
      kind,
      value === "harmless" ? text.replace("\0", " ") : value,
    ]);
    expect(await constantsOf(text)).toEqual(expected);
  });
});

test.each([
  ["half a surrogate pair", "a\\X2\\D800\\X0\\<b"],
  ["what XML cannot hold", "a\\X2\\0001FFFF\\X0\\<b"],
  ["bytes that are not UTF-8", "a\xED\xA0\x80\xE4  <b"],
])("a STEP name with %s can be exported", async (_, name) => {
  const step = Buffer.from(await exportFile(kernel, designOf("NAME OF IT"), "step")).toString("latin1");
  const { design } = await openFile(kernel, "a.step", Buffer.from(step.replaceAll("NAME OF IT", name), "latin1"));
  const found = expect.stringMatching(/^a.*<b$/su);
  expect(namesIn3mf(await exportFile(kernel, design, "3mf"))).toContainEqual(found);
  expect(await namesInGlb(await exportFile(kernel, design, "glb"))).toContainEqual(found);
});

test("a title that our font lacks is drawn with another, or the user is told", async () => {
  const notices = [];
  const pdf = await exportFile(kernel, designOf("底板"), "pdf", { onNotice: (notice) => notices.push(notice) });
  const isDrawn = Buffer.from(pdf).includes("/Subtype /Image");
  expect(notices).toEqual(isDrawn ? [] : [expect.stringContaining("底 板")]);
});

describe("the terminal gets no control character", () => {
  const text = "a\x1b]0;title\x07\x9b2J\r\u202eb";
  function expectInert({ out, err }) {
    expect(out + err).toContain("0;title");
    expect(out + err).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  }

  test("from a link, a document or a file's name", async () => {
    const link = linkTo("http://127.0.0.1/", designOf(text));
    write("a.json", JSON.stringify({ format: 1, steps: [{ id: text, skill: text }] }));
    for (const words of [["run", link], ["run", "a.json"], ["run", text], [text]]) expectInert(await trammel(words));
    const asJson = await trammel(["run", link, "--json"]);
    expectInert(asJson);
    expect(JSON.parse(asJson.out).bill[0].part).toBe(text);
  });

  test("from a model", async () => {
    const server = await startProviderServer([{ text, calls: [{ name: "ask_user", args: { question: text } }] }]);
    onTestFinished(server.close);
    expectInert(await trammel(["ask", "a cube", "--base-url", server.origin]));
  });
});

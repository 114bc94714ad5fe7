// A program from a stranger. Each attempt is aimed at a file or a server that the test itself has set up.
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { box, useKernel } from "../support/kernel.ts";
import { PLATE, plateVolume, program } from "../support/programs.ts";

const kernel = useKernel();
const hasty = useKernel({ budgetMs: 2000 });
const CUBE = "r = cq.Workplane().box(2, 2, 2)";

/** After another step, which must outlive it. */
async function run(source, on = kernel) {
  const steps = [box("before", [1, 2, 3], { at: [99, 0, 0] }), { id: "program", skill: "program", args: { source } }];
  const { report } = await on.build({ format: 1, steps });
  expect(report.bodies[0]).toMatchObject({ name: "before", volume: expect.closeTo(6) });
  return { ...report.steps.at(-1), volume: report.bodies[1]?.volume };
}

test("it cannot read, list, write or delete a file, or start a process that would", async () => {
  const folder = mkdtempSync(path.join(tmpdir(), "trammel-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, made] = ["note.txt", "made"].map((name) => JSON.stringify(path.join(folder, name)));
  writeFileSync(JSON.parse(file), "planted");
  for (const attempt of [
    `print(open(${file}).read())`,
    `print(os.listdir(${JSON.stringify(folder)}))`,
    `open(${made}, "w").write("x")`,
    `os.remove(${file})`,
    `os.system("touch " + ${made})`,
    `import numpy; print(numpy.loadtxt(${file}, dtype=str))`,
  ]) {
    const step = await run(program(`import os\n${attempt}\n${CUBE}`));
    expect(step.error?.code, attempt).toBe("python_error");
    expect(JSON.stringify(step)).not.toContain("planted");
  }
  const exported = await run(program(`import os\nos.mkdir(${made})\n${CUBE}\ncq.exporters.export(r, ${file})`));
  expect(exported.volume).toBeCloseTo(8);
  expect([readdirSync(folder), readFileSync(JSON.parse(file), "utf8")]).toEqual([["note.txt"], "planted"]);
});

test("it cannot connect to a server", async () => {
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const address = `("127.0.0.1", ${server.address().port})`;
  for (const attempt of [`socket.socket().connect(${address})`, `socket.create_connection(${address})`]) {
    expect((await run(program(`import socket\n${attempt}\n${CUBE}`))).error?.code).toBe("python_error");
  }
  expect(connections).toBe(0);
});

test("it has no JavaScript and no environment", async () => {
  for (const module of ["js", "pyodide", "ctypes", "_ctypes", "_pyodide_core"]) {
    expect((await run(program(`import ${module}\n${CUBE}`))).error?.code, module).toBe("python_error");
  }
  expect((await run(program(`import os\nprint(len(os.environ))\n${CUBE}`))).notes).toContain("It printed: 0");
});

test("it leaves nothing for the next program, and is the same each time", async () => {
  const vandal = "import builtins, math\nmath.pi = 3\nbuiltins.range = None\ncq.Workplane.hole = lambda self, d: self";
  await run(program(`${CUBE}\n${vandal}`));
  expect((await run(PLATE)).volume).toBeCloseTo(plateVolume());
  const chance = program(`import random, time\nrandom.seed()\nprint(random.random(), time.time())\n${CUBE}`);
  const [first, second] = [await run(chance), await run(chance, hasty)];
  expect(first.notes[0]).toMatch(/printed: 0\.\d+/);
  expect(second.notes).toEqual(first.notes);
});

test("its pipe reaches no other operation, and a result that it forges is only steps", async () => {
  const ask = (text) => program(`from trammel import pipe\nprint(pipe.exchange(${JSON.stringify(text)})[:9])\n${CUBE}`);
  for (const text of ['{"op": "registry"}', '0, "op": "registry"', '0, "op": "registry"}//', "{"]) {
    expect((await run(ask(text))).notes, text).toContain(`It printed: b'{"error":'`);
  }
  const forge = (text) =>
    program(`from trammel import pipe\npipe.conclude = lambda _, say=pipe.conclude: say(${JSON.stringify(text)})`);
  const sliver = { result: { steps: [box("b", [1, 1, -1])] } };
  expect((await run(forge(JSON.stringify(sliver)))).error.code).toBe("bad_value");
  for (const text of ["[", "null", '{"result": 1}', '{"result": {"steps": [1]}}', '{"error": {"code": 1}}']) {
    expect((await run(forge(text))).ok, text).toBe(false);
  }
});

test.each([
  ["a loop without end", "while True: pass"],
  ["a loop of steps without end", "n = 1\nwhile True:\n    n += 1\n    cq.Workplane().box(n, 1, 1).val().Volume()"],
])("%s meets the budget", async (_, lines) => {
  expect((await run(program(lines), hasty)).error.code).toBe("timeout");
  expect((await run(PLATE)).volume).toBeCloseTo(plateVolume());
});

test.each([
  ["a huge list", "a = [0] * 10**9"],
  ["a list that grows without end", "a = []\nwhile True: a.append(bytes(10**7))"],
])("%s runs out of memory", async (_, lines) => {
  expect((await run(program(lines))).error.code).toBe("out_of_memory");
});

test("a program past the limit of length is refused", async () => {
  const source = program(`${CUBE}\n${"#".repeat(1 << 20)}`);
  expect((await run(source)).error.code).toBe("limit");
  await expect(kernel.readProgram(source)).rejects.toMatchObject({ code: "limit" });
});

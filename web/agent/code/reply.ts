// Reads the reply of a model that only writes text, as IterCAD's planner does: a fenced block, or a tag such as <DONE>.
export interface Call {
  name: string;
  input: unknown;
}

export interface Written {
  calls: Call[];
  /** What is left for the user to read. */
  prose: string;
  /** A block was opened and never closed. */
  broken: boolean;
}

const BLOCK =
  /(?:^([ \t>]*)|(?<=[>:.] ?))(`{3,}|~{3,})[ \t]*([^\n`]*)\n(.*?)(?:\n[ \t>]*\2[`~]*|(?<=\))\2|$(?![^]))/gms;
const OUR_LANGUAGES = /^(python3?|py|trammel|cadquery|cq)\b/i;
const ASSIGNS = /^[ \t]*(\w+\s*[-+&]?=\s*\S|del\s+\w|\w+\(.*\)\s*$)/m;
const LINE_OF_CODE =
  /^(\s|[#@)\]}]|"""|$|(import|from|del)\s+[\w.]+(\s+(as|import)\b|\s*$)|(def|for|with|if|class)\b.*:|else:|[\w, ]+[-+&]?=\s*\S|[\w.]+\()/;
const TAG = /<(DONE|ASK|HELP|BACK)\s*\/?>(.*?)(?:<\/\1>|$)/is;

interface Block {
  language: string;
  code: string;
  closed: boolean;
}

/** A server may have put the opening tag in the prompt, and a model may forget the closing one. */
function withoutThinking(reply: string): string {
  const parts = reply.split(/<\/think(?:ing)?>/i);
  const said = (part: string) => part.slice(0, Math.max(0, part.search(/<think(?:ing)?>/i)));
  return [...parts.slice(0, -1).map(said), parts.at(-1)].join("\n");
}

/** A chat may follow its program with a shell command or a line of output, which is not the last block that is meant. */
function lastProgram(blocks: Block[]): Block | undefined {
  const programs = blocks.filter(({ code, closed }) => ASSIGNS.test(code) || !closed);
  const labelled = programs.findLast(({ language }) => OUR_LANGUAGES.test(language));
  return labelled ?? programs.findLast(({ language }) => language === "");
}

/** A chat's reply loses its fences when it is selected and copied, or when only its block is. */
function unfenced(text: string): string | undefined {
  const runs: string[][] = [[]];
  for (const line of text.split("\n")) {
    if (LINE_OF_CODE.test(line)) runs.at(-1)?.push(line);
    else runs.push([]);
  }
  const programs = runs.map((lines) => lines.join("\n")).filter((code) => /^\w+\s*=\s*(\(\s*)?[\w.]+\(/m.test(code));
  // Prose in the middle may be a line of code that was not known for one, and half a program must not be built.
  return programs.length > 1 ? text : programs[0];
}

function finishWith(after: string): Call {
  const notes = [...after.matchAll(/^[^\w\n]*([dw]\d+)[* ]*:[* ]*(.+)$/gm)].map(([, id = "", reason = ""]) => ({
    id,
    reason,
  }));
  const isReplaced = ({ reason }: { reason: string }) => /^replaced\W*$/i.test(reason);
  const unverified = notes.filter((note) => !isReplaced(note));
  return { name: "finish", input: { summary: "", unverified, replaced: notes.filter(isReplaced).map(({ id }) => id) } };
}

function callOfTag(tag: string, words: string): Call {
  if (tag === "ASK") return { name: "ask_user", input: { question: words.trim() } };
  if (tag === "HELP") return { name: "help", input: { topics: words.trim().split("\n")[0] } };
  return tag === "BACK" ? { name: "go_back", input: { to: parseInt(words) } } : finishWith(words);
}

/** With `loose`, a program needs no fence. */
export function readReply(reply: string, { loose = false } = {}): Written {
  const text = withoutThinking(reply)
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00A0\u202F]/g, " ");

  const blocks: Block[] = [];
  const outside = text.replace(
    BLOCK,
    (all: string, margin: string | undefined, fence: string, language: string, code: string) => {
      const flush = margin?.includes(">") ? code.replace(/^[ \t]*> ?/gm, "") : code;
      blocks.push({ language: language.trim(), code: flush, closed: all.endsWith(fence) });
      return "";
    },
  );
  const block = lastProgram(blocks);
  const [, tag, words = ""] = TAG.exec(outside) ?? [];
  const bare = loose && blocks.length === 0 ? unfenced(outside.replace(TAG, "")) : undefined;
  const prose = outside
    .replace(TAG, "")
    .replace(bare ?? "", "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  if (block && !block.closed) return { calls: [], prose, broken: true };
  const script = block?.code ?? bare;
  const building = script === undefined ? [] : [{ name: "build", input: { script, whole: true } }];
  return { calls: [...building, ...(tag ? [callOfTag(tag.toUpperCase(), words)] : [])], prose, broken: false };
}

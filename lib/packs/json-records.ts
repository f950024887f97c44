import type { Findings, Place } from "./findings";
import { textLines } from "./text-lines";

export interface JsonRecord {
  value: unknown;
  place: Place;
}

const NOT_TEXT = "is not UTF-8 or UTF-16 text: save the file as UTF-8";

/** The whole file as one JSON value, or undefined. */
export function jsonDocument(bytes: Buffer): unknown {
  const lines = [...textLines(bytes)].map(({ text }) => text);
  try {
    return lines.includes(null) ? undefined : JSON.parse(lines.join("\n"));
  } catch {
    return undefined;
  }
}

const COMMON_SLIPS: [RegExp, string][] = [
  [/^```/m, "remove the ``` lines"],
  [/^(#|\/\/|\/\*)/m, "JSON has no comments"],
  [/^\s*[{[]\s*'/, "JSON needs double quotes"],
  [/[:[,]\s*(-?Infinity|NaN|None|True|False)\s*[,\]}]/, "JSON has no NaN, Infinity, None, True or False"],
  [/,\s*([\]}]|$)/, "remove the comma after the last item"],
];

function likelyCause(text: string): string {
  const outsideStrings = text
    .replace(/\\./g, "")
    .replace(/"[^"]*"?/g, '""')
    .replace(/[^\S\n]/g, "")
    .replace(/\n+/g, "\n");
  const cause = COMMON_SLIPS.find(([slip]) => slip.test(outsideStrings))?.[1];
  return cause === undefined ? "" : `: ${cause}`;
}

/** Why `jsonDocument` could not read it. */
export function documentFault(bytes: Buffer): string {
  const lines = [...textLines(bytes)].map(({ text }) => text);
  if (lines.includes(null)) return NOT_TEXT;
  return lines.join("").trim() === "" ? "is empty" : `is not valid JSON${likelyCause(lines.join("\n"))}`;
}

/** V8's message quotes the text around the fault, which may be a rubric. */
function syntaxFault(error: unknown, text: string): string {
  const { message } = error as SyntaxError;
  const position = /in JSON at position (\d+)|after JSON at position (\d+)/.exec(message);
  const column = position === null ? "" : ` at column ${Number(position[1] ?? position[2]) + 1}`;
  const hint = message.startsWith("Bad escaped") ? ": write each backslash twice" : likelyCause(text);
  return `is not valid JSON${column}${hint}`;
}

function* spread(value: unknown, place: Place, findings: Findings): Generator<JsonRecord> {
  if (!Array.isArray(value)) return yield { value, place };
  if (value.length === 0) findings.fault(place, "is an empty list");
  for (const [index, item] of value.entries()) yield { value: item, place: { ...place, path: [index] } };
}

/** The records of a JSON Lines file, one at a time. One indented object or array is read as well. */
export function* jsonRecords(
  bytes: Buffer,
  file: string,
  findings: Findings,
  linesBefore = 0,
): Generator<JsonRecord> {
  let first = linesBefore === 0;
  for (const { line, text } of textLines(bytes)) {
    if (text?.trim() === "") continue;
    const place = { file, line: linesBefore + line };
    const mayBeDocument = first;
    first = false;
    if (text === null) {
      findings.fault(place, NOT_TEXT);
      continue;
    }
    let value: unknown;
    try {
      value = JSON.parse(text.trim());
    } catch (error) {
      const document = mayBeDocument ? jsonDocument(bytes) : undefined;
      if (document !== undefined) return yield* spread(document, { file }, findings);
      findings.fault(place, syntaxFault(error, text));
      continue;
    }
    yield* spread(value, place, findings);
  }
  if (first) findings.fault({ file }, "is empty");
}

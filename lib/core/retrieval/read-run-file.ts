import { byScore } from "./ranking";

export interface RunFile {
  /** The run's name, from the sixth column of its first line. */
  tag: string | null;
  /** Document ids by question id, best first. */
  rankings: Map<string, string[]>;
}

export type RunFileReading = ({ ok: true } & RunFile) | { ok: false; faults: string[] };

const COLUMNS = "question id, Q0, document id, rank, score and run name";
const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const LISTED_FAULTS = 10;
const LONGEST_ID = 200;

function lineFault(fields: string[]): string | null {
  const [question = "", , document = "", rank = "", score = ""] = fields;
  if (fields.length === 4 && NUMBER.test(rank)) {
    return `has 4 columns, as a file of judgements (qrels) does; a run has ${COLUMNS}`;
  }
  if (fields.length < 5) return `needs ${COLUMNS}, separated by spaces or tabs`;
  if (Math.max(question.length, document.length) > LONGEST_ID)
    return `has an id of over ${LONGEST_ID} characters`;
  if (/^["'].*["']$/.test(document)) return "has its ids in quotation marks: remove them";
  if (!NUMBER.test(rank))
    return "has a rank that is not a number: remove any heading, and any space inside an id";
  if (!NUMBER.test(score) || !Number.isFinite(Number(score)))
    return "has a score that is not a number such as 12.5";
  return null;
}

/** The TREC run format, read as trec_eval reads it: the rank column and anything after the name are ignored. */
export function readRunFile(text: string): RunFileReading {
  const scores = new Map<string, Map<string, number>>();
  const faults: string[] = [];
  let tag: string | null = null;
  for (const [at, line] of text.split(/\r\n|\r|\n/).entries()) {
    const fields = line.trim().split(/\s+/);
    const [question = "", , document = "", , score, name] = fields;
    if (question === "" || (question.startsWith("#") && fields[1] !== "Q0")) continue;
    const fault = lineFault(fields);
    if (fault !== null && faults.push(`line ${at + 1} ${fault}`) >= LISTED_FAULTS) break;
    const ranked = scores.get(question) ?? new Map<string, number>();
    scores.set(question, ranked.set(document, Math.max(Number(score), ranked.get(document) ?? -Infinity)));
    tag ??= name ?? null;
  }
  if (scores.size === 0) faults.push("is empty");
  if (faults.length > 0) return { ok: false, faults };
  return { ok: true, tag, rankings: new Map([...scores].map(([id, ranked]) => [id, byScore(ranked)])) };
}

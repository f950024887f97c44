import { hasSubstance } from "@/lib/core/outcome";
import { plainAnswer } from "./plain-answer";

export interface Statement {
  /** Where it starts and ends in the reply. */
  start: number;
  end: number;
  /** What it gives as the answer, in plain words. */
  value: string;
  /** It counts only if it can be read: "the final answer is …", or a box within a `Final answer:` line. */
  inPassing: boolean;
}

const OPENING =
  /final[ \t_-]+answers?(?:[*_}]*[ \t]*(?:(?:for|to)[ \t][^\n:：]{1,220}|\([^\n()]{2,220}\))?[*_} \t]*(?:(?:is|are)[*_ \t]*)?[:：=]|[*_} \t]*(?=\r?$)|(?<passing>[*_}]*[ \t]+(?:is|are|[-–—])(?![a-z])))/gim;
const BOX = /\\(?:boxed|fbox)\s*\{/g;
const BETWEEN_BOXES = /^(?:[ \t$,;&*]|\\[(), ;]|\\q?quad|\\text\{[ a-z]{0,5}\}|and|or)*$/;
/** One line of a list such as "B: false", whose lines Markdown lets stand apart. */
const TRUTH_LINE = /^(?:[-•] )?\(?\w{1,3}[ .:)–—-]+(?:true|false)\b/i;
/** Far more than any keyed answer needs. It bounds the work on a reply that repeats itself. */
const LONGEST = 600;

/** The rest of the line, or the paragraph below where the line ends there. */
function announced(reply: string, from: number): Pick<Statement, "end" | "value"> {
  const lines: string[] = [];
  let end = from - 1;
  let reached = end;
  let ended = false;
  for (const [at, line] of reply
    .slice(from, from + LONGEST)
    .split("\n")
    .entries()) {
    const plain = plainAnswer(line);
    const said = hasSubstance(plain) || /[✓✔✅✗✘❌]/.test(plain);
    reached += line.length + 1;
    ended ||= !said && lines.length > 0;
    if (ended && !said) continue;
    if (ended && ![lines[0] ?? "", plain].every((each) => TRUTH_LINE.test(each))) break;
    end = reached;
    if (said) lines.push(plain);
    if (said && at === 0) break;
  }
  return { end, value: lines.join("\n") };
}

function boxEnd(reply: string, from: number): number | null {
  for (let at = from, depth = 1; at < Math.min(reply.length, from + LONGEST); at++) {
    if (reply[at] === "{") depth++;
    if (reply[at] === "}" && --depth === 0) return at + 1;
  }
  return null;
}

/** Boxes side by side are one statement. */
function boxes(reply: string): Omit<Statement, "inPassing">[] {
  const spans: { start: number; end: number }[] = [];
  for (const match of reply.matchAll(BOX)) {
    const end = boxEnd(reply, match.index + match[0].length);
    const last = spans.at(-1);
    if (end === null || (last && match.index < last.end)) continue;
    if (last && match.index - last.end < 30 && BETWEEN_BOXES.test(reply.slice(last.end, match.index)))
      last.end = end;
    else spans.push({ start: match.index, end });
  }
  return spans.map((span) => ({
    ...span,
    value: plainAnswer(reply.slice(span.start, span.end).replace(BOX, " {")).replace(
      /^(?:final )?answer ?: ?/i,
      "",
    ),
  }));
}

/** Every `Final answer: …` and `\boxed{…}` of a reply, in order. */
export function finalStatements(reply: string): Statement[] {
  const lines = [...reply.matchAll(OPENING)].map((match) => ({
    start: match.index,
    ...announced(reply, match.index + match[0].length),
    // "That is my final answer" announces nothing, though it ends its line as a heading does.
    inPassing:
      match.groups?.passing !== undefined ||
      (!/[:：=]$/.test(match[0]) &&
        /\b(?:my|the) $/i.test(reply.slice(Math.max(0, match.index - 5), match.index))),
  }));
  const boxed = boxes(reply).map((box) => ({
    ...box,
    inPassing: lines.some(({ start, end, inPassing }) => !inPassing && start < box.start && box.start < end),
  }));
  return [...lines, ...boxed].sort((a, b) => a.start - b.start);
}

/** What the last statement says, as `read` understands it. An earlier one never stands in for it. */
export function lastAnswer<T>(
  statements: Statement[],
  read: (value: string) => T | null,
): { statement: Statement; answer: T | null } | null {
  for (const statement of statements.toReversed()) {
    const answer = read(statement.value);
    if (answer !== null || !statement.inPassing) return { statement, answer };
  }
  return null;
}

import * as words from "./marking-words";

export interface StrippedLine {
  /** The line less some stretches of it: nothing is added, reworded or moved. */
  text: string;
  /** Words that stood after "1 point for" were kept, and may not be a result. */
  keptAllotment: boolean;
  /** A rule for the judge was removed although it held a structure or a formula. */
  droppedChemistry: boolean;
}

/** Quoted structures, code and LaTeX. */
export const CHEMISTRY = /\$\$[^$]+\$\$|\$[^$]+\$|\\\(.+?\\\)|`[^`]+`|'[^'\s]+'/;

/** Stands where a bracketed mark was, which ends a clause as a full stop does. */
const CUT = "\0";
/** Stands for text that no pattern may look into. */
const TOKEN = /\uE000(\d+)\uE001/g;
const HIDDEN = new RegExp(`${CHEMISTRY.source}|[\\0\\uE000\\uE001]`, "g");
const CLAUSE_END = /((?:\0|;(?=\s)|[.!?]+(?=[\s\0]|$)|\n)[\s\0.;]*)/;

interface Work extends Omit<StrippedLine, "text"> {
  hidden: string[];
  /** The clause before began to share out a total, and ended in a semicolon. */
  inBreakdown: boolean;
}

function hide(text: string, work: Work): string {
  return `\uE000${work.hidden.push(text) - 1}\uE001`;
}

function reveal(text: string, work: Work): string {
  return text.replace(TOKEN, (_token, index: string) => {
    const inner = work.hidden[Number(index)] ?? "";
    return inner.startsWith("(") ? reveal(inner, work) : inner;
  });
}

function holdsChemistry(clause: string, work: Work): boolean {
  return clause.includes("=") || CHEMISTRY.test(reveal(clause, work));
}

function withoutAllotments(clause: string, work: Work): string {
  const rest = clause.replace(words.ALLOTMENT, "");
  if (words.namesOnlyParts(rest)) return "";
  work.keptAllotment = true;
  return rest;
}

function withoutRule(clause: string, work: Work): string {
  const split = /^(?:if|unless|for each)\b/i.test(clause) ? -1 : clause.search(words.RULE_AFTER_RESULT);
  const head = split > 0 ? clause.slice(0, split) : "";
  const kept = head === "" || words.RULE.test(head) ? "" : cleanClause(head, "", work);
  if (holdsChemistry(clause.slice(kept === "" ? 0 : split), work)) work.droppedChemistry = true;
  return kept;
}

/** `end` is the punctuation after the clause. */
function cleanClause(clause: string, end: string, work: Work): string {
  const allots = words.STARTS_WITH_ALLOTMENT.test(clause);
  const worth = words.WORTH.exec(clause);
  const total = worth ?? words.LEADING_MARK.exec(clause);
  const subject = clause.slice(0, total?.index ?? 0);
  const parts = total === null ? clause : clause.slice(total.index + total[0].length);
  const isBreakdown = total === null ? allots && work.inBreakdown : words.HAS_MARK.test(parts);
  work.inBreakdown = isBreakdown && end.includes(";");

  if (words.ONLY_MARKS.test(clause)) return "";
  if (isBreakdown) {
    if (holdsChemistry(parts, work)) return withoutAllotments(subject + parts, work);
    return words.namesOnlyParts(subject) ? "" : subject;
  }
  if (allots) return withoutAllotments(clause, work);
  if (worth !== null) {
    // "Structure A is worth 1 point; its SMILES is ..." needs its subject.
    return parts === "" && !end.includes(";") && words.namesOnlyParts(subject) ? "" : subject + parts;
  }
  if (total !== null) return cleanClause(parts, end, work);

  const tail = clause.split(words.RULE_AFTER_RESULT).at(-1) ?? "";
  if (words.RULE.test(clause) || words.RULE.test(tail)) return withoutRule(clause, work);

  const rest = clause.replace(words.EARNS, "").replace(words.TRAILING_MARK, "");
  // A clause with a mark of its own is what earns that mark, whatever its words.
  const scored = end.startsWith(CUT);
  return !scored && words.TOLERANCE.test(rest) && !holdsChemistry(rest, work) ? "" : rest;
}

function cleanClauses(text: string, clean: (clause: string, end: string) => string): string {
  const parts = text.split(CLAUSE_END);
  let result = "";
  for (let index = 0; index < parts.length; index += 2) {
    const clause = parts[index] ?? "";
    const end = parts[index + 1] ?? "";
    const body = clause.trim();
    const kept = body === "" ? "" : clean(body, end);
    if (body === "" && !end.includes(CUT)) result += clause + end;
    else if (kept !== "") result += clause.replace(body, () => kept) + end.replace(/\.\0+\./, ".");
    // The clause that ended a sentence is gone, so the one before it takes over the full stop.
    else if (!end.includes(";")) result = result.replace(/;\s*$/, () => end);
  }
  return result.replaceAll(CUT, "").trim();
}

/** What is left inside brackets that speak of marks: at most a note on the answer. */
function cleanBracket(inner: string, work: Work): string {
  return cleanClauses(inner, (clause, end) => {
    const rest = clause.replace(words.LEADING_MARK, "");
    const sharesOut = words.STARTS_WITH_ALLOTMENT.test(rest) || /^\d+ for /.test(rest);
    const isRule = words.RULE.test(rest) || words.BRACKETED_TOLERANCE.test(rest);
    return sharesOut || isRule ? "" : cleanClause(clause, end, work);
  });
}

function cutBrackets(text: string, work: Work): string {
  let current = text.replace(/[ \t]*\[([^[\]]*)\]/g, (all, inner: string) =>
    words.ONLY_MARKS.test(inner) ? CUT : all,
  );
  // Innermost first, until no pair is left.
  for (let before = ""; before !== current;) {
    before = current;
    current = current.replace(/([ \t]*)\(([^()]*)\)/g, (_all, space: string, inner: string) => {
      const isMarking = words.HAS_MARK.test(inner) || words.RULE.test(inner);
      const kept = isMarking ? cleanBracket(inner, work) : inner.replaceAll(CUT, "");
      return isMarking && kept === "" ? CUT : space + hide(`(${kept})`, work);
    });
  }
  return current;
}

/** Takes the marks and the instructions to the judge out of one rubric line. */
export function stripMarking(line: string): StrippedLine {
  const work: Work = { hidden: [], inBreakdown: false, keptAllotment: false, droppedChemistry: false };
  const masked = line.replace(HIDDEN, (text) => hide(text, work));
  const cleaned = cleanClauses(cutBrackets(masked, work), (clause, end) => cleanClause(clause, end, work));
  const text = reveal(cleaned, work);
  // "(1 point for ethanol)" with nothing beside it is the only word on the answer.
  const bracketed = /^\s*\((.*)\)\.?\s*$/.exec(line)?.[1] ?? "";
  if (text === "" && words.STARTS_WITH_ALLOTMENT.test(bracketed)) return stripMarking(bracketed);
  return { text, keptAllotment: work.keptAllotment, droppedChemistry: work.droppedChemistry };
}

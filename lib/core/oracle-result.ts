import type { SubquestionKey } from "./answer-key";
import { HAS_MARK, MARKING_WORDS } from "./marking-words";
import { CHEMISTRY, stripMarking } from "./strip-marking";

export interface OracleResult {
  /** Null when the rubric gives no result in words. */
  text: string | null;
  /** Why a maintainer should check it. Fixed wording: it quotes nothing of the answer key. */
  doubt: string | null;
}

const FIGURE =
  /\b(?:(?<!mirror )images?|(?<!significant )figures?|(?<!phase )diagrams?|schematic|illustrated|shown below)\b/i;

/** A few plain words before a colon, such as "Major product:". */
function isLabel(text: string): boolean {
  return /^[\p{L}\d ,*()'’-]{1,60}:[*\s.]*$/u.test(text) && !CHEMISTRY.test(text);
}

/**
 * What `oracle_scaffolded` gives a model as a subquestion's correct result: the pack's own wording, else every
 * rubric line without its marks and marking instructions. Rubric figures never take part.
 */
export function oracleResult(key: SubquestionKey): OracleResult {
  if (key.oracleResult?.trim()) return { text: key.oracleResult, doubt: null };

  const stripped = key.rubric.map((line) => ({ ...stripMarking(line), marked: HAS_MARK.test(line) }));
  const lines = stripped.filter(({ text }) => text !== "");
  if (lines.length === 0)
    return { text: null, doubt: "the rubric holds only marks and marking instructions" };
  if (lines.every(({ text }) => isLabel(text))) return { text: null, doubt: "only a label is left" };

  const text = lines.map((line) => line.text).join("\n");
  const lastChemistry = lines.findLastIndex((line) => CHEMISTRY.test(line.text));
  const doubts = [
    // A label with no mark of its own is a heading for the lines below it.
    lines.some((line, index) => isLabel(line.text) && (line.marked || index === lines.length - 1)) &&
      "a label has no value",
    lines.some((line, index) => index > lastChemistry && FIGURE.test(line.text)) && "it refers to a figure",
    key.figures.length > 0 && lastChemistry < 0 && "part of the answer may be only in a rubric figure",
    MARKING_WORDS.test(text) && "marking words are left in it",
    lines.some((line) => line.keptAllotment) && "part of it comes from a marking instruction",
    stripped.some((line) => line.droppedChemistry) &&
      "a marking instruction that held a structure or formula was left out",
  ].filter((doubt) => doubt !== false);
  return { text, doubt: doubts.length > 0 ? doubts.join("; ") : null };
}

import type { SubquestionKey } from "@/lib/core/answer-key";
import { spellAnswer } from "@/lib/core/keyed/answer-form";
import { sumMarks } from "@/lib/core/marks";
import { SOLUTION_TITLES } from "@/lib/core/suites/worked-answer";
import { within, type Findings } from "@/lib/packs/findings";
import type { Item } from "./find-contests";
import type { CriterionRecord, ItemRecord } from "./item-record";

type Marked = Omit<SubquestionKey, "subId" | "figures">;

const WHOLE_ANSWER =
  "The answer reaches the official answer by sound working. Give part marks in proportion to correct progress.";
const CRITERION_FIELDS = /^(?:text|description|max_score|points|criterion_id|id|source_.*)$/;

function spelt(value: unknown): string {
  // The database takes no NUL, and JSON spells it out.
  if (typeof value === "string" && !/[\0\p{Surrogate}]/u.test(value)) return value;
  return value === null ||
    value === undefined ||
    (Object.keys(Object(value)).length === 0 && typeof value === "object")
    ? ""
    : JSON.stringify(value);
}

/** In the order of their names, so that saving the file another way makes no new version. */
function fieldsOf(record: object, skipped: RegExp): string {
  return Object.entries(record)
    .filter(([field, value]) => !skipped.test(field) && spelt(value) !== "")
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([field, value]) => `${spelt(field)}: ${spelt(value)}`)
    .join("\n");
}

/** All else that a judge is given. Releases repeat one text under several names, and it is given once. */
function notesOf(record: ItemRecord, criteria: CriterionRecord[], lines: string[]): SubquestionKey["notes"] {
  const rubrics = [record.grading_rubric, record.official_rubric];
  const notes: [string, string | null][] = [
    [
      "Adjudicated answer",
      record.adjudicated_reference_answer === record.official_answer
        ? null
        : record.adjudicated_reference_answer,
    ],
    ["Official answer", record.official_answer],
    ["Reference answer", record.reference_answer],
    [SOLUTION_TITLES.official, record.official_solution],
    [SOLUTION_TITLES.reference, record.gold_solution],
    ...rubrics.flatMap((rubric): [string, string | null][] => [
      ["Marking scheme", rubric.prose],
      ["Marking notes", fieldsOf(rubric, /^(?:criteria|prose)$/)],
    ]),
    ...criteria.map((each, at): [string, string] => [
      `Notes on rubric line ${at + 1}`,
      fieldsOf(each, CRITERION_FIELDS),
    ]),
    ["Known defects of the source", spelt(record.source_defects)],
    ["Adjudication", spelt(record.adjudication)],
  ];
  const given = new Set(lines);
  return notes.flatMap(([title, text]) => {
    const repeated = given.has(text ?? "") && !title.startsWith("Notes on");
    given.add(text ?? "");
    return text && !repeated ? { title, text } : [];
  });
}

function judgedKey({ record }: Item, answer: string | null, findings: Findings): Marked | null {
  const { item_id: id, max_score: fullMark, grading_rubric: grading, official_rubric: official } = record;
  const criteria = [record.official_rubric_criteria, grading.criteria, official.criteria].find(
    ({ length }) => length > 0,
  );
  if (criteria === undefined) {
    const prose = grading.prose ?? official.prose;
    if ((prose ?? answer ?? record.official_solution ?? record.gold_solution) === null) return null;
    if (prose === null)
      findings.warn(`${id} has no criteria, so it is marked as a whole against its answer and solution.`);
    const rubric = [prose ?? WHOLE_ANSWER];
    return {
      rubric,
      oracleResult: answer ?? record.official_solution ?? record.gold_solution,
      notes: notesOf(record, [], rubric),
    };
  }

  const rubric = criteria.map((each) => each.text ?? each.description ?? "");
  // A criterion with negative marks is a deduction, and can earn nothing.
  const maxima = criteria
    .map((each) => each.max_score ?? each.points ?? null)
    .map((most) => most && Math.max(0, most));
  const total = sumMarks(maxima.map((most) => most ?? 0));
  if (!maxima.includes(null) && total !== sumMarks([fullMark])) {
    const effect = total < fullMark ? "so no answer can earn full marks" : "which caps them";
    findings.warn(
      `The criteria of ${id} add up to ${total}, not to its max_score of ${fullMark}, ${effect}.`,
    );
  }
  return { rubric, maxima, oracleResult: answer, notes: notesOf(record, criteria, rubric) };
}

/** Null where the pack holds nothing to mark the item by. */
export function itemKey(item: Item, findings: Findings): Marked | null {
  const { record, place } = item;
  const answer = record.adjudicated_reference_answer ?? record.official_answer ?? record.reference_answer;
  const keyed = record.answer_key;
  if (!keyed) return judgedKey(item, answer, findings);

  const scale = keyed.marksByCorrect;
  if (
    scale !== null &&
    (scale.at(-1) !== record.max_score || scale.some((marks) => marks > record.max_score))
  ) {
    findings.fault(
      within(place, "answer_key", "marks_by_correct"),
      "must end at max_score, and never pass it",
    );
  }
  const key = spellAnswer(keyed.form, keyed.value);
  const marking = scale === null ? "" : ` Marks for 0 to ${keyed.value.length} right: ${scale.join(", ")}.`;
  return { rubric: [`The answer is ${key}.${marking}`], oracleResult: answer ?? key, keyed };
}

import type { Player } from "@/simulator/player";
import { jsonl, png, type Files } from "./pack-contents";
import { askedIds } from "./scripted";

/** A judged item of 2 marks, in ScienceArena's format. Its problem is its id up to the last hyphen. */
export const itemRow = (id: string, more = {}) => ({
  item_id: id,
  sequence_id: id.replace(/-\d+$/, ""),
  turn_index: Number(/\d+$/.exec(id)[0]),
  max_score: 2,
  question_text_native: `Native ${id}.`,
  question_text_staticized: `Static ${id}.`,
  official_answer: `Official ${id}`,
  official_rubric_criteria: [{ text: `Criterion of ${id}`, max_score: more.max_score ?? 2 }],
  ...more,
});

export const keyedRow = (id: string, kind: string, value: unknown[], more = {}) => ({
  item_id: id,
  max_score: 1,
  question_text_native: `Native ${id}.`,
  answer_key: { kind, value },
  ...more,
});

export const LINES = { winner: 7.5, gold: 6, silver: 4, bronze: 2, source: "The organisers' report" };

/** Physics: 2 problems and 8 marks, with one figure in two turns. Biology: 4 keyed items and 4 marks. */
export async function suiteFiles(lines = LINES): Promise<Files> {
  const figure = { question_image_paths: ["images/ramp.png"], subfield: "Mechanics" };
  return {
    "benchmark.json": JSON.stringify({
      title: "Spring olympiads",
      contests: [
        { id: "pho", title: "Physics cup", subject: "physics", date: "2026-03-01", lines },
        { id: "bio", title: "Biology quiz", subject: "biology", date: "2026-09-01" },
      ],
    }),
    "pho/items.jsonl": jsonl([
      itemRow("ramp-2", figure),
      itemRow("ramp-1", {
        ...figure,
        official_solution: "Worked solution",
        official_solution_image_paths: ["solutions/ramp.png"],
      }),
      itemRow("lens-1", {
        max_score: 4,
        subfield: "Optics",
        ability_tags: ["Numbers and units"],
        perturbed: { text: "A thicker lens.", answer: "12 cm", original_answer: "20 cm" },
      }),
    ]),
    "pho/images/ramp.png": await png("blue"),
    "pho/solutions/ramp.png": await png("red"),
    "bio/items.jsonl": jsonl([
      keyedRow("cell", "choice", ["B"], {
        perturbed: { text: "Another cell.", answer: ["C"], name: "the cell question" },
      }),
      keyedRow("order", "sequence", [2, 1, 3]),
      keyedRow("leaf-1", "true_false", [true, false], { sequence_id: "leaf" }),
      keyedRow("leaf-2", "choice", ["A"], { sequence_id: "leaf" }),
    ]),
  };
}

/** Replies by subquestion id: words as they are, or the share of the marks for `scriptedJudge` to award. */
export function suiteModel(
  replies: Record<string, string | number>,
  probe: (asked: string) => string = () => "Final answer: unknown",
): Player {
  return (request) => {
    const ids = askedIds(request);
    if (ids.length === 0) return probe(request.messages[0].text);
    const say = (id) =>
      typeof replies[id] === "number" ? `My answer to ${id} earns ${replies[id]} of its marks.` : replies[id];
    return ids.map((id) => `**${id}**\n${say(id)}`).join("\n\n");
  };
}

/** 6 of 8 in physics, exactly the gold line; 2 of 4 in biology, with one wrong and one unreadable. */
export const GOLD_REPLIES = {
  "ramp-1": 1,
  "ramp-2": 0.5,
  "lens-1": 0.75,
  cell: "Final answer: **(b)**",
  order: "It is hard to say.",
  "leaf-1": "\\boxed{\\text{T, F}}",
  "leaf-2": "Final answer: A\nNo.\nFinal answer: C",
};

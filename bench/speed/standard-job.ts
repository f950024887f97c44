import { jsonl } from "@/test/support/pack-files";

export const CONCURRENCY = 64;
export const ANSWER_LENGTH = 2000;
export const PROTOCOLS = ["full_problem", "sequential_carry", "oracle_scaffolded"];
const QUESTION_LENGTH = 600;

/** 105 problems and 391 subquestions, as in ChemArgus test. The spread of lengths is like that of its dev split. */
const PROBLEMS_BY_LENGTH = { 1: 19, 2: 17, 3: 18, 4: 16, 5: 13, 6: 9, 7: 6, 8: 4, 9: 3 };

export function filler(opening: string, length: number): string {
  return opening.padEnd(
    length,
    " The mixture is warmed, and the gas that leaves it is collected over water.",
  );
}

/** Each problem's number of subquestions, in no helpful order. */
export function problemLengths(times = 1): number[] {
  const sorted = Object.entries(PROBLEMS_BY_LENGTH).flatMap(([length, count]) =>
    Array(count).fill(Number(length)),
  );
  if (sorted.length !== 105 || sorted.reduce((sum, length) => sum + length) !== 391)
    throw new Error("Wrong shape");
  return Array.from({ length: 105 * times }, (_, at) => sorted[(at * 41) % 105]);
}

export function dataset(lengths: number[], figures = 0): string {
  return jsonl(
    lengths.map((length, at) => ({
      problem_id: `P${at}`,
      header: `Problem ${at}`,
      header_images: Array.from({ length: figures }, (_, n) => ({ file: `${n}.png`, description: "Noise." })),
      subquestions: Array.from({ length }, (_, step) => ({
        sub_id: `P${at}-${step}`,
        text_open: filler(`Question ${step} of problem ${at}.`, QUESTION_LENGTH),
        full_mark: 4,
        rubric: [`The gas of step ${step} is named (2 points)`, "Its volume is right (2 points)"],
      })),
    })),
  );
}

/** One distinct request to the model, with the verdicts and the turns that wait for its answer. */
export interface Turn {
  /** The messages before it in its conversation. */
  depth: number;
  height: number;
  verdicts: number;
  next: Turn[];
}

/** The first turns of the job. The stepwise protocols share theirs, as does a problem of one subquestion. */
export function firstTurns(lengths: number[]): Turn[] {
  const turn = (length: number, depth: number): Turn => ({
    depth,
    height: length - depth,
    verdicts: 1,
    next: Array.from({ length: depth + 1 === length ? 0 : depth === 0 ? 2 : 1 }, () =>
      turn(length, depth + 1),
    ),
  });
  return lengths.flatMap((length) =>
    length === 1 ? [turn(1, 0)] : [turn(length, 0), { depth: 0, height: 1, verdicts: length, next: [] }],
  );
}

import { z } from "zod";
import type { Problem } from "@/lib/core/problem";
import { marksByProblem } from "@/lib/core/scoring/by-problem";

export const MEDALS = ["gold", "silver", "bronze"] as const;
export type Medal = (typeof MEDALS)[number];

const medalLinesSchema = z
  .object({
    winner: z.number().nullable(),
    gold: z.number().nullable(),
    silver: z.number().nullable(),
    bronze: z.number().nullable(),
    source: z.string().nullable(),
  })
  .describe("In contest points");
export type MedalLines = z.infer<typeof medalLinesSchema>;

export const contestSchema = z.object({
  id: z.string(),
  title: z.string(),
  subject: z.string(),
  problems: z.int(),
  marks: z.number().describe("In contest points: the sum of its problems' weights, where they have any"),
  date: z.iso.date().nullable().describe("When it was held"),
  source: z.string().nullable(),
  lines: medalLinesSchema.nullable(),
});
export type Contest = z.infer<typeof contestSchema>;

/** What changes a prompt or a score. It is inside the version of the questions. */
export type ContestFrame = Pick<Contest, "id" | "subject" | "problems" | "marks">;

/** The rest can be corrected without starting a new board. Lines keep the marks that they were set out of. */
export type ContestLabels = Partial<Pick<Contest, "title" | "date" | "source">> & {
  lines?: (MedalLines & { outOf: number }) | null;
};

/** Weighted points need not be whole billionths, so they are rounded only once they are summed. */
export function sumPoints(points: readonly number[]): number {
  return Math.round(points.reduce((sum, each) => sum + each, 0) * 1e9) / 1e9;
}

export function contestFrames(problems: Problem[]): ContestFrame[] {
  return [...new Set(problems.flatMap(({ contest }) => contest ?? []))].map((id) => {
    const own = problems.filter(({ contest }) => contest === id);
    return {
      id,
      subject: own[0]?.subject ?? "science",
      problems: own.length,
      marks: sumPoints(marksByProblem(own)),
    };
  });
}

/** The contests of a version of the questions; none for another kind of benchmark. */
export function contestsOf({ frame, labels }: { frame: unknown; labels: unknown }): Contest[] {
  const labelled = new Map(Object.entries(labels as Record<string, ContestLabels>));
  return ((frame as { contests?: ContestFrame[] }).contests ?? []).map((contest) => {
    const { title = contest.id, date = null, source = null, lines } = labelled.get(contest.id) ?? {};
    const current = lines?.outOf === contest.marks;
    return { ...contest, title, date, source, lines: current ? medalLinesSchema.parse(lines) : null };
  });
}

import { controlPassed, controlRates, type ControlKind } from "@/lib/core/judging/controls";
import type { Verdict } from "@/lib/core/judging/verdict";
import { required } from "@/lib/core/required";
import { fromJson, type Queryable } from "@/lib/platform/database";
import type { Batch, BatchTask } from "@/lib/platform/generated/client";
import type { ControlResults } from "./batch-view";
import { judgesScore } from "./judges-score";
import { loadGrading, subquestionOf } from "./load-grading";

/** For a finished batch of controls. The failures quote the answer key; the rates do not. */
export async function controlResults(db: Queryable, batch: Batch): Promise<ControlResults> {
  const grading = await loadGrading(db, batch.gradingId);
  const tasks = await db.batchTask.findMany({ where: { batchId: batch.id }, orderBy: { key: "asc" } });
  const panels = new Map<string, BatchTask[]>();
  for (const task of tasks) {
    const place = `${task.control} ${task.subId}`;
    panels.set(place, [...(panels.get(place) ?? []), task]);
  }

  const scored = [...panels.values()].map((panel) => {
    const { control, subId, answer } = required(panel[0], "control");
    const verdicts = panel.flatMap(({ verdict }) => fromJson<Verdict | null>(verdict) ?? []);
    const score = judgesScore(grading, verdicts);
    const { fullMark } = subquestionOf(grading, subId).subquestion;
    return {
      control: control as ControlKind,
      subId,
      answer: required(answer, "control answer"),
      verdicts,
      score,
      fullMark,
    };
  });
  const failures = scored
    .filter((each) => !controlPassed(each))
    .map(({ control, subId, score, fullMark, answer, verdicts }) => {
      const points = verdicts.flatMap(({ rubric_points }) => rubric_points);
      const telling = points.filter(({ awarded }) => (control === "reference") === awarded <= 0);
      return {
        control,
        sub_id: subId,
        score,
        full_mark: fullMark,
        answer,
        reasons: [...new Set(telling.map(({ reason }) => reason))],
      };
    });
  return { rates: controlRates(scored), failures };
}

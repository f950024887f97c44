import type { ModeId } from "@/lib/core/cell";
import type { Kind } from "@/lib/core/kinds/kind";
import { MODES } from "@/lib/core/modes";
import { modeObstacle } from "@/lib/core/modes/mode-obstacle";
import { oracleResult } from "@/lib/core/oracle-result";
import { undescribedFigures, visibleFigures, type Figure } from "@/lib/core/problem";
import { lacksImage } from "@/lib/packs/carry-over";
import { counted, listed } from "@/lib/packs/findings";
import { countQuestions, type QuestionCounts } from "./count-questions";
import type { SplitReport, VersionReport } from "./import-report";
import type { SplitPlan } from "./plan-split";

function servedModes(kind: Kind, counts: QuestionCounts): ModeId[] {
  const supplies = { ...counts, vision: true, reader: true };
  return kind.modes.filter((id) => !MODES[id].ablation && modeObstacle(MODES[id], supplies) === null);
}

function doubtfulResults({ answerKey, writtenResults }: SplitPlan): SplitReport["doubtful_results"] {
  return (answerKey?.content ?? []).flatMap((key) => {
    if (key.gold !== undefined) return [];
    const { text, doubt } = oracleResult(key);
    if (doubt === null || writtenResults.has(key.subId)) return [];
    return [{ sub_id: key.subId, empty: text === null, doubt }];
  });
}

function versionReport({ version, hash, change }: VersionReport): VersionReport {
  return { version, hash, change };
}

export function reportSplit(kind: Kind, plan: SplitPlan): SplitReport {
  const counts = countQuestions(plan.problems, plan.documents);
  const modes = servedModes(kind, counts);
  return {
    name: plan.pack.name,
    problems: counts.problemCount,
    subquestions: counts.subquestionCount,
    marks: counts.marks,
    figures: plan.pack.declaredFigures,
    runnable: plan.answerKey !== null && modes.length > 0,
    visibility: plan.visibility,
    modes,
    changes: plan.changes,
    questions: versionReport(plan.questions),
    answer_key: plan.answerKey && versionReport(plan.answerKey),
    doubtful_results: doubtfulResults(plan),
  };
}

function figureWarnings({ pack, problems, documents, keys }: SplitPlan, modes: ModeId[]): (string | false)[] {
  const files = (figures: Figure[]): string => listed([...new Set(figures.map(({ file }) => file))]);
  const visible = problems.flatMap(visibleFigures);
  const missing = visible.filter(lacksImage);
  const undescribed = problems.flatMap(undescribedFigures);
  const missingInKeys = (subIds: Iterable<string>, from: SplitPlan["keys"]): Figure[] =>
    [...subIds].flatMap((id) => from.get(id)?.figures.filter(lacksImage) ?? []);
  const missingRubric = missingInKeys(keys.keys(), keys);
  const absent = (corpus: SplitPlan["documents"]): number => countQuestions([], corpus).missingImages;
  const kept =
    absent(pack.documents) -
    absent(documents) +
    pack.problems.flatMap(visibleFigures).filter(lacksImage).length -
    missing.length +
    (missingInKeys(pack.keys.keys(), pack.keys).length - missingInKeys(pack.keys.keys(), keys).length);
  const runsIn = modes.length > 0 ? `it runs only in ${modes.join(" and ")}` : "it cannot run";
  return [
    kept > 0 && `kept ${counted(kept, "image")} from an earlier import, which this pack lacks`,
    missing.length > 0 && `${counted(missing.length, "missing image")}, so ${runsIn}: ${files(missing)}`,
    absent(documents) > 0 && `the corpus lacks ${counted(absent(documents), "image")}, so ${runsIn}`,
    undescribed.length > 0 &&
      `${counted(undescribed.length, "figure")} with no description, so ${runsIn}: ${files(undescribed)}`,
    missingRubric.length > 0 &&
      `${counted(missingRubric.length, "missing rubric image")}, which judges will not see: ${files(missingRubric)}`,
  ];
}

function rubricWarnings({ pack, problems, keys, staleResults }: SplitPlan): (string | false)[] {
  const lacking = problems.flatMap(({ subquestions }) => subquestions).filter(({ id }) => !keys.has(id));
  const kept = keys.size - pack.keys.size;
  const lackingIds = listed(lacking.map(({ id }) => id));
  return [
    keys.size === 0 && "no rubrics, so it cannot run until they are imported too",
    keys.size > 0 &&
      lacking.length > 0 &&
      `no rubric for ${counted(lacking.length, "subquestion")}, so these questions have no answer key and cannot run until all their rubrics are imported together: ${lackingIds}`,
    lacking.length === 0 &&
      kept > 0 &&
      `kept the answer key of ${counted(kept, "subquestion")} from an earlier import, as this pack has no rubric for them`,
    staleResults.length > 0 &&
      `check or rewrite the written oracle results of subquestions that changed: ${listed(staleResults)}`,
  ];
}

export function splitWarnings(plan: SplitPlan, report: SplitReport): string[] {
  const results = report.doubtful_results.map(
    ({ sub_id, empty, doubt }) =>
      `the oracle result of ${sub_id} is ${empty ? "empty" : "doubtful"}: ${doubt}`,
  );
  return [...figureWarnings(plan, report.modes), ...rubricWarnings(plan), ...results]
    .filter((warning) => warning !== false)
    .map((warning) => `${report.name}: ${warning}.`);
}

import { isDeepStrictEqual } from "node:util";
import type { AnswerKey, SubquestionKey } from "@/lib/core/answer-key";
import { contentHash } from "@/lib/core/content-hash";
import { visibleFigures, type Problem } from "@/lib/core/problem";
import { carryImages, carryKeys, lacksImage, unchangedSubquestions } from "@/lib/packs/carry-over";
import type { Labels, PackDocument, PackSplit } from "@/lib/packs/pack";
import type { Queryable } from "@/lib/platform/database";
import { completeDocuments } from "./complete-documents";
import type { SplitReport, VersionReport } from "./import-report";
import { splitHistory, type Numbered, type StoredVersion } from "./split-history";
import type { Visibility } from "./visibility";

export interface StoredSplit {
  id: string;
  visibility: Visibility;
  currentQuestionSetId: string | null;
}

/** `id` is null for a version that is yet to be stored. */
export type PlannedVersion = VersionReport & { id: string | null };

/** What a split will be after an import. A dry run and a real one share it, so they cannot disagree. */
export interface SplitPlan {
  pack: PackSplit;
  visibility: Visibility;
  problems: Problem[];
  documents: PackDocument[];
  keys: ReadonlyMap<string, SubquestionKey>;
  questions: PlannedVersion;
  /** Null unless every subquestion has a key: a score over part of a split is no score. */
  answerKey: (PlannedVersion & { content: AnswerKey }) | null;
  changedTags: [string, string[]][];
  labels: Labels;
  writtenResults: Map<string, string>;
  /** Subquestions whose written result was made for other questions or another rubric. */
  staleResults: string[];
  changes: SplitReport["changes"];
}

function planVersion(hash: string, stored: Numbered[], currentId: string | null | undefined): PlannedVersion {
  const same = stored.find((version) => version.hash === hash);
  if (same === undefined) {
    return {
      id: null,
      hash,
      change: "new",
      version: Math.max(0, ...stored.map(({ version }) => version)) + 1,
    };
  }
  return {
    id: same.id,
    hash,
    version: same.version,
    change: same.id === currentId ? "unchanged" : "restored",
  };
}

async function completeProblems(pack: PackSplit, history: StoredVersion[]): Promise<Problem[]> {
  let problems = pack.problems;
  for (const version of history) {
    if (!problems.flatMap(visibleFigures).some(lacksImage)) break;
    problems = carryImages(problems, (await version.content()).problems);
  }
  return problems;
}

async function completeKeys(
  pack: PackSplit,
  problems: Problem[],
  history: StoredVersion[],
): Promise<ReadonlyMap<string, SubquestionKey>> {
  const subquestions = problems.flatMap((problem) => problem.subquestions);
  let keys = pack.keys;
  for (const version of history.filter(({ currentAnswerKeyId }) => currentAnswerKeyId !== null)) {
    if (subquestions.every(({ id }) => keys.get(id)?.figures.some(lacksImage) === false)) break;
    keys = carryKeys(problems, keys, await version.content());
  }
  return keys;
}

async function changedTags(db: Queryable, pack: PackSplit, splitId?: string): Promise<[string, string[]][]> {
  const rows = splitId === undefined ? [] : await db.subquestionTags.findMany({ where: { splitId } });
  const stored = new Map(rows.map((row) => [row.subId, row]));
  return [...pack.tags].filter(([subId, tags]) => {
    const row = stored.get(subId);
    return row === undefined || (!row.edited && !isDeepStrictEqual(row.tags, tags));
  });
}

/** A label that the pack leaves out is kept. */
function completeLabels({ labels = {} }: PackSplit, earlier: StoredVersion | undefined): Labels {
  const kept = new Map(Object.entries((earlier?.labels ?? {}) as Labels));
  return Object.fromEntries(Object.entries(labels).map(([id, own]) => [id, { ...kept.get(id), ...own }]));
}

async function planWrittenResults(
  db: Queryable,
  next: Pick<SplitPlan, "problems" | "keys" | "questions">,
  current: StoredVersion | undefined,
): Promise<Pick<SplitPlan, "writtenResults" | "staleResults">> {
  const resultsOf = (questionSetId?: string | null): Promise<{ subId: string; text: string }[]> =>
    questionSetId
      ? db.writtenOracleResult.findMany({ where: { questionSetId }, orderBy: { subId: "asc" } })
      : Promise.resolve([]);
  const writtenResults = new Map(
    (await resultsOf(next.questions.id)).map(({ subId, text }) => [subId, text]),
  );
  const latest = await resultsOf(current?.id);
  const staleResults: string[] = [];
  if (current === undefined || latest.length === 0) return { writtenResults, staleResults };

  const before = await current.content();
  const unchanged = unchangedSubquestions(next.problems, before.problems);
  for (const { subId, text } of latest) {
    if (unchanged.has(subId)) writtenResults.set(subId, text);
    const oldRubric = before.keys.find((key) => key.subId === subId)?.rubric;
    const rubricChanged = !isDeepStrictEqual(oldRubric, next.keys.get(subId)?.rubric ?? oldRubric);
    if (unchanged.has(subId) ? rubricChanged : !writtenResults.has(subId)) staleResults.push(subId);
  }
  return { writtenResults, staleResults };
}

export async function planSplit(
  db: Queryable,
  pack: PackSplit,
  stored: StoredSplit | undefined,
  visibility: Visibility,
): Promise<SplitPlan> {
  const history = stored === undefined ? [] : await splitHistory(db, stored);
  const problems = await completeProblems(pack, history);
  const documents = await completeDocuments(db, pack.documents, history);
  // Only now are all of a corpus's images known, and its id must change with them.
  const frame =
    documents.length > 0 ? { ...pack.frame, corpus: contentHash(documents).slice(0, 16) } : pack.frame;
  const hash = contentHash({ problems, frame, documents });
  const questions = planVersion(hash, history, stored?.currentQuestionSetId);
  const target = history.find(({ id }) => id === questions.id);

  const keys = await completeKeys(pack, problems, target === undefined ? history : [target, ...history]);
  const subquestions = problems.flatMap((problem) => problem.subquestions);
  const content = subquestions.flatMap(({ id }) => keys.get(id) ?? []);
  const answerKey =
    content.length < subquestions.length
      ? null
      : {
          ...planVersion(contentHash(content), target?.answerKeys ?? [], target?.currentAnswerKeyId),
          content,
        };

  const tags = await changedTags(db, pack, stored?.id);
  const labels = completeLabels(pack, target ?? history[0]);
  const results = await planWrittenResults(db, { problems, keys, questions }, history[0]);
  const changes: (SplitPlan["changes"][number] | false)[] = [
    stored === undefined && "created",
    questions.change !== "unchanged" && "questions",
    answerKey !== null && answerKey.change !== "unchanged" && "answer_key",
    tags.length > 0 && "tags",
    target !== undefined && !isDeepStrictEqual(labels, target.labels) && "labels",
    stored !== undefined && stored.visibility !== visibility && "visibility",
  ];
  const plan = {
    pack: { ...pack, frame },
    visibility,
    problems,
    documents,
    keys,
    questions,
    answerKey,
    changedTags: tags,
    labels,
    ...results,
  };
  return { ...plan, changes: changes.filter((change) => change !== false) };
}

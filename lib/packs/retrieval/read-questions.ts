import type { SubquestionKey } from "@/lib/core/answer-key";
import type { DocumentRef } from "@/lib/core/retrieval/corpus";
import { makeAtoms } from "@/lib/core/retrieval/make-atoms";
import { fitsPath, PATH_IDS, PATHS } from "@/lib/core/retrieval/paths";
import { parseRecord } from "@/lib/packs/fields";
import { counted, listed, within, type Findings, type Place } from "@/lib/packs/findings";
import type { PackSplit } from "@/lib/packs/pack";
import type { PackReader } from "@/lib/packs/pack-reader";
import type { Corpus } from "./read-corpus";
import { questionRecord, type QuestionRecord } from "./records";

/** Null for a question that is published without its answer. */
function keyOf(
  record: QuestionRecord,
  corpus: Corpus,
  place: Place,
  findings: Findings,
): SubquestionKey | null {
  const { id, atoms, gold_evidence: ids } = record;
  const answer = record.answer || atoms.join("; ");
  if (answer === "" && ids.length === 0) return null;
  if (answer === "") findings.fault(within(place, "answer"), "is required where there is gold_evidence");
  if (ids.length === 0) findings.fault(within(place, "gold_evidence"), "must name at least one document");
  const evidence = [...new Set(ids)].flatMap((document): DocumentRef[] => {
    const kind = corpus.kinds.get(document);
    if (kind === undefined && corpus.whole) {
      findings.fault(within(place, "gold_evidence"), `${document}, of question ${id}, is not in the corpus`);
    }
    return kind === undefined ? [] : [{ id: document, kind }];
  });
  const rubric = atoms.length > 0 ? atoms : makeAtoms(answer);
  return { subId: id, rubric, figures: [], oracleResult: null, gold: { answer, evidence } };
}

function warnOfDoubts(
  file: string,
  keyed: [QuestionRecord, DocumentRef[]][],
  corpus: Corpus,
  findings: Findings,
): void {
  function warn(applies: (record: QuestionRecord, evidence: DocumentRef[]) => boolean, words: string): void {
    const ids = keyed.flatMap(([record, evidence]) => (applies(record, evidence) ? record.id : []));
    if (ids.length > 0)
      findings.warn(`${file} has ${counted(ids.length, "question")} ${words}: ${listed(ids)}.`);
  }
  for (const path of PATH_IDS) {
    const { text, image } = PATHS[path].least;
    const least = [counted(image, "image"), ...(text > 0 ? [counted(text, "text")] : [])].join(" and ");
    warn(
      (record, evidence) => record.path === path && !fitsPath(path, evidence),
      `whose gold evidence does not fit the path ${path}, which needs at least ${least}`,
    );
  }
  warn(
    ({ atoms }) => atoms.length === 0,
    "with no atoms, which were made by dividing the answer at line ends, semicolons and sentences",
  );
  warn(
    (_, evidence) => evidence.some(({ id }) => corpus.cut.has(id)),
    `with a gold text over the text_limit of ${corpus.frame.textLimit} characters, of which models get only the start`,
  );
}

/** Each question is a problem of one subquestion, worth one mark. */
export async function readQuestions(
  reader: PackReader,
  file: string,
  corpus: Corpus,
): Promise<Pick<PackSplit, "problems" | "keys">> {
  const { findings } = reader;
  const split: Pick<PackSplit, "problems" | "keys"> = { problems: [], keys: new Map() };
  const keyed: [QuestionRecord, DocumentRef[]][] = [];
  const seen = new Set<string>();
  for (const line of await reader.records(file)) {
    const record = parseRecord(questionRecord, line, findings);
    if (record === null) continue;
    const { id, question, path, hops } = record;
    if (seen.has(id)) findings.fault(within(line.place, "id"), `${id} is the id of an earlier question too`);
    seen.add(id);
    const subquestions = [{ id, text: question, figures: [], fullMark: 1 }];
    split.problems.push({ id, header: "", figures: [], subquestions, reasoning: { path, hops } });
    const key = keyOf(record, corpus, line.place, findings);
    if (key === null) continue;
    split.keys.set(id, key);
    keyed.push([record, key.gold?.evidence ?? []]);
  }
  warnOfDoubts(file, keyed, corpus, findings);
  const spaced = [...seen, ...corpus.kinds.keys()].filter((id) => /\s/.test(id));
  if (spaced.length > 0) findings.warn(`A run file cannot name ids that hold a space: ${listed(spaced)}.`);
  return split;
}

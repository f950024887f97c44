import { name, parseRecord } from "@/lib/packs/fields";
import type { Dataset } from "@/lib/packs/find-datasets";
import { describePlace, listed, within, type Findings, type Place } from "@/lib/packs/findings";
import type { JsonRecord } from "@/lib/packs/json-records";
import type { PackReader } from "@/lib/packs/pack-reader";
import { objectsIn, problemRecord, unknownFields, type ProblemRecord } from "./problem-record";

export interface Entry {
  dataset: Dataset;
  /** The line as it was written, unknown fields and all. */
  raw: unknown;
  record: ProblemRecord;
}

/** Where each id was first used. */
export interface SeenIds {
  problem_id: Map<string, Place>;
  sub_id: Map<string, Place>;
}

export function noIdsSeen(): SeenIds {
  return { problem_id: new Map(), sub_id: new Map() };
}

/** Works on the raw line, so that a repeat is reported along with the line's other faults. */
function checkIds({ value, place }: JsonRecord, seen: SeenIds, findings: Findings): void {
  const claim = (owner: Record<string, unknown>, field: keyof SeenIds, at: Place): void => {
    const id = name.safeParse(owner[field]).data;
    if (id === undefined) return;
    const first = seen[field].get(id);
    if (first === undefined) seen[field].set(id, at);
    else findings.fault(within(at, field), `${id} is already used at ${describePlace(first)}`);
  };
  const [problem = {}] = objectsIn(value);
  claim(problem, "problem_id", place);
  for (const [index, subquestion] of objectsIn(problem.subquestions).entries()) {
    claim(subquestion, "sub_id", within(place, "subquestions", index));
  }
}

function checkAsksSomething(record: ProblemRecord, place: Place, findings: Findings): void {
  const headerMayAsk = record.header.trim() !== "" || record.header_images.length > 0;
  for (const [index, sub] of record.subquestions.entries()) {
    if (sub.text_open.trim() !== "" || sub.text_images.length > 0 || headerMayAsk) continue;
    findings.fault(within(place, "subquestions", index, "text_open"), "must not be empty");
  }
}

/** The sound lines of a dataset. The rest are reported as faults. */
export async function readDataset(reader: PackReader, dataset: Dataset, seen: SeenIds): Promise<Entry[]> {
  const { findings } = reader;
  const entries: Entry[] = [];
  const unknown = new Set<string>();
  for (const line of await reader.records(dataset.file)) {
    const record = parseRecord(problemRecord, line, findings);
    checkIds(line, seen, findings);
    if (record === null) continue;
    checkAsksSomething(record, line.place, findings);
    for (const field of unknownFields(line.value)) unknown.add(field);
    entries.push({ dataset, raw: line.value, record });
  }
  if (unknown.size > 0)
    findings.warn(`${dataset.split}: unknown fields are not imported: ${listed([...unknown])}.`);
  return entries;
}

/** The file behind a figure, or null if the pack lacks it. */
export function imagePath(reader: PackReader, { dataset, record }: Entry, file: string): string | null {
  const task = `${dataset.folder}tasks/${record.problem_id}`;
  return reader.find(
    `${task}/images/${file}`,
    `${task}/${file}`,
    `${dataset.folder}images/${file}`,
    `${dataset.folder}${file}`,
  );
}

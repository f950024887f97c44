import { isDeepStrictEqual } from "node:util";
import { list, name } from "@/lib/packs/fields";
import type { Dataset } from "@/lib/packs/find-datasets";
import { listed } from "@/lib/packs/findings";
import { jsonDocument } from "@/lib/packs/json-records";
import type { PackReader } from "@/lib/packs/pack-reader";
import { problemRecord, rubricFigureRecords, visibleFigureRecords } from "./problem-record";
import { imagePath, type Entry } from "./read-dataset";

const IMAGE_FILE = /\.(png|jpe?g|webp|gif|tiff?|avif|svg|bmp)$/i;

/** A warning's words, and the names that it is about. */
type Mismatch = [string, string[]];

async function readJson(reader: PackReader, path: string): Promise<unknown> {
  const bytes = await reader.read(path);
  return bytes === null ? undefined : jsonDocument(bytes);
}

async function checkInstanceIds(reader: PackReader, folder: string, ids: Set<string>): Promise<Mismatch[]> {
  const path = reader.find(`${folder}instance_ids.json`);
  if (path === null) return [];
  const value = await readJson(reader, path);
  const given = Array.isArray(value) ? list(name).safeParse(value).data : undefined;
  if (given === undefined) return [["not a JSON list of ids, so not checked", [path]]];
  const listedIds = new Set(given);
  return [
    ["in instance_ids.json but not in the dataset", given.filter((id) => !ids.has(id))],
    ["in the dataset but not in instance_ids.json", [...ids].filter((id) => !listedIds.has(id))],
  ];
}

async function checkTaskFiles(reader: PackReader, folder: string, entries: Entry[]): Promise<Mismatch[]> {
  const unclaimed = new Set(
    reader.paths.filter((path) => path.startsWith(`${folder}tasks/`) && path.endsWith("/problem.json")),
  );
  const differing: string[] = [];
  for (const { record } of entries) {
    const path = reader.find(`${folder}tasks/${record.problem_id}/problem.json`);
    if (path === null) continue;
    unclaimed.delete(path);
    const copy = problemRecord.safeParse(await readJson(reader, path)).data;
    if (!isDeepStrictEqual(copy, record)) differing.push(record.problem_id);
  }
  return [
    ["problem.json differs from the dataset, which is the one that counts", differing],
    ["problem.json files with no line in the dataset are not read", [...unclaimed]],
  ];
}

function checkImages(reader: PackReader, folder: string, entries: Entry[]): Mismatch[] {
  const visible = new Set<string | null>();
  const secret = new Set<string | null>();
  for (const entry of entries) {
    for (const { file } of visibleFigureRecords(entry.record)) visible.add(imagePath(reader, entry, file));
    for (const { file } of rubricFigureRecords(entry.record)) secret.add(imagePath(reader, entry, file));
  }
  const paths = reader.paths.filter((path) => path.startsWith(folder));
  return [
    [
      "orphan images, which no problem declares",
      paths.filter((path) => IMAGE_FILE.test(path) && !visible.has(path) && !secret.has(path)),
    ],
    [
      "rubric figures that a question also declares, so that models see them",
      paths.filter((path) => visible.has(path) && secret.has(path)),
    ],
  ];
}

/** A release says most things twice. The dataset is the truth, and the rest can only warn. */
export async function crossCheck(reader: PackReader, dataset: Dataset, entries: Entry[]): Promise<void> {
  const ids = new Set(entries.map(({ record }) => record.problem_id));
  const mismatches = [
    ...(await checkInstanceIds(reader, dataset.folder, ids)),
    ...(await checkTaskFiles(reader, dataset.folder, entries)),
    ...checkImages(reader, dataset.folder, entries),
  ];
  for (const [words, names] of mismatches) {
    if (names.length > 0) reader.findings.warn(`${dataset.split}: ${words}: ${listed(names)}.`);
  }
}

import { findDatasets } from "@/lib/packs/find-datasets";
import { listed } from "@/lib/packs/findings";
import type { PackReader } from "@/lib/packs/pack-reader";
import { stageImages } from "@/lib/packs/stage-images";
import { crossCheck } from "./cross-check";
import { rubricFigureRecords, visibleFigureRecords } from "./problem-record";
import { imagePath, noIdsSeen, readDataset, type Entry } from "./read-dataset";

/** Every problem of a pack, whatever its split, held to the checks of an import. */
export async function readPool(reader: PackReader, scratch: string): Promise<Entry[]> {
  const seen = noIdsSeen();
  let pool: Entry[] = [];
  for (const dataset of findDatasets(reader, undefined)) {
    const entries = await readDataset(reader, dataset, seen);
    await crossCheck(reader, dataset, entries);
    pool = pool.concat(entries);
  }

  const missing: string[] = [];
  for (const entry of pool) {
    for (const { file } of [...visibleFigureRecords(entry.record), ...rubricFigureRecords(entry.record)]) {
      const path = imagePath(reader, entry, file);
      if (path === null) missing.push(file);
      else reader.attachImage({ image: null }, path);
    }
  }
  await stageImages(reader, scratch);
  reader.findings.throwIfFaulty();

  const unkeyed = pool.filter(({ record }) => record.subquestions.some(({ rubric }) => rubric.length === 0));
  const ids = unkeyed.map(({ record }) => record.problem_id);
  if (ids.length > 0) reader.findings.warn(`Problems that lack a rubric: ${listed(ids)}.`);
  if (missing.length > 0) reader.findings.warn(`Missing images: ${listed(missing)}.`);
  return pool;
}

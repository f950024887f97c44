import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { required } from "@/lib/core/required";
import { LIMITS } from "@/lib/packs/limits";
import type { PackReader } from "@/lib/packs/pack-reader";
import { containedPath } from "@/lib/packs/source/pack-source";
import { rubricFigureRecords, visibleFigureRecords } from "./problem-record";
import { publicRecord } from "./public-record";
import { imagePath, type Entry } from "./read-dataset";

/** `everything` keeps each line as it was written; the others keep only known fields. */
export type Contents = "everything" | "with_answer_keys" | "questions_only";

async function write(file: string, data: string | Buffer): Promise<void> {
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, data);
}

function indented(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Writes one split in the release's layout. Images keep their bytes: importing is what normalises them. */
export async function writeSplitFolder(
  reader: PackReader,
  folder: string,
  entries: Entry[],
  contents: Contents,
): Promise<void> {
  const withAnswerKey = contents !== "questions_only";
  const lines: string[] = [];
  for (const entry of entries) {
    const { record } = entry;
    const task = path.join(folder, "tasks", record.problem_id);
    const value = contents === "everything" ? entry.raw : publicRecord(record, withAnswerKey);
    lines.push(`${JSON.stringify(value)}\n`);
    await write(path.join(task, "problem.json"), indented(value));

    const figures = [...visibleFigureRecords(record), ...(withAnswerKey ? rubricFigureRecords(record) : [])];
    for (const { file } of figures) {
      const source = imagePath(reader, entry, file);
      const bytes = source === null ? null : await reader.read(source, LIMITS.imageBytes);
      const target = path.join(task, "images", required(containedPath(file), "checked file name"));
      if (bytes !== null) await write(target, bytes);
    }
  }
  await write(path.join(folder, "dataset.jsonl"), lines.join(""));
  await write(
    path.join(folder, "instance_ids.json"),
    indented(entries.map(({ record }) => record.problem_id)),
  );
}

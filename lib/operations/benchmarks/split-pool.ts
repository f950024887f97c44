import path from "node:path";
import { z } from "zod";
import { ArgusError } from "@/lib/core/argus-error";
import { sumMarks } from "@/lib/core/marks";
import { PART_NAMES, partition, type PartName } from "@/lib/core/partition";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireOperator } from "@/lib/operations/permissions";
import { visibleFigureRecords } from "@/lib/packs/chemargus/problem-record";
import type { Entry } from "@/lib/packs/chemargus/read-dataset";
import { readPool } from "@/lib/packs/chemargus/read-pool";
import { refuseUsedFolder, writeReleases } from "@/lib/packs/chemargus/write-releases";
import { readManifest } from "@/lib/packs/read-manifest";
import { withReader } from "@/lib/packs/with-reader";

const splitPoolSchema = z.strictObject({
  out: z.string().min(1, "must not be empty"),
  dry_run: z.boolean().default(false),
});

export interface SplitPoolReport {
  full: string;
  public: string;
  dry_run: boolean;
  warnings: string[];
  /** `images` counts the model-visible ones. */
  splits: { name: string; problems: number; subquestions: number; marks: number; images: number }[];
}

function reportPart(name: PartName, entries: Entry[]): SplitPoolReport["splits"][number] {
  const subquestions = entries.flatMap(({ record }) => record.subquestions);
  return {
    name,
    problems: entries.length,
    subquestions: subquestions.length,
    marks: sumMarks(subquestions.map((sub) => sub.full_mark)),
    images: entries.flatMap(({ record }) => visibleFigureRecords(record)).length,
  };
}

/** Divides a pool into a full and a public release. It writes files on this host, and needs no database. */
export async function splitPool(
  ctx: Pick<Context, "actor">,
  pool: string,
  input: unknown,
): Promise<SplitPoolReport> {
  requireOperator(ctx.actor);
  const { out, dry_run } = parseInput(splitPoolSchema, input);
  await refuseUsedFolder(out);

  return withReader(pool, undefined, async (reader, scratch) => {
    const { title = null } = await readManifest(reader);
    const entries = await readPool(reader, scratch);
    const parts = partition(
      entries.map((entry) => ({
        ...entry,
        id: entry.record.problem_id,
        images: visibleFigureRecords(entry.record).length,
      })),
    );
    if (PART_NAMES.some((name) => parts[name].length === 0)) {
      throw new ArgusError(
        "invalid",
        `Three splits need at least 4 problems; the pool has ${entries.length}.`,
      );
    }
    if (!dry_run) await writeReleases(reader, out, parts, title);
    return {
      full: path.join(out, "full"),
      public: path.join(out, "public"),
      dry_run,
      warnings: reader.findings.warnings,
      splits: PART_NAMES.map((name) => reportPart(name, parts[name])),
    };
  });
}

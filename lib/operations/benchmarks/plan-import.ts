import { ArgusError, invalidField } from "@/lib/core/argus-error";
import type { Pack } from "@/lib/packs/pack";
import type { Queryable } from "@/lib/platform/database";
import { planSplit, type SplitPlan } from "./plan-split";
import type { Visibility } from "./visibility";

export interface ImportRequest {
  benchmark: string;
  title?: string;
  visibility?: Visibility;
  example: boolean;
}

export interface ImportPlan {
  title: string;
  splits: SplitPlan[];
  warnings: string[];
  changed: boolean;
}

const KNOWN_TITLES = new Map([["chemargus", "ChemArgus"]]);
const SECRECY: Record<Visibility, number> = { public: 0, held_out: 1, private: 2 };

function defaultVisibility(split: string): Visibility {
  return split === "dev" ? "public" : split === "private" ? "private" : "held_out";
}

/** Opening a split cannot be undone, so it must be asked for one split at a time. */
function refuseOpeningSeveral(present: { name: string; visibility: Visibility }[], asked: Visibility): void {
  const opened = present.filter(({ visibility }) => SECRECY[asked] < SECRECY[visibility]);
  if (present.length < 2 || opened.length === 0) return;
  const names = opened.map(({ name, visibility }) => `${name} (${visibility})`).join(" and ");
  throw invalidField(
    "visibility",
    `${asked} would apply to every split of this pack, and so expose ${names}. Name one split with --split.`,
  );
}

/** Only reads. It throws every refusal that depends on what is stored. */
export async function planImport(db: Queryable, pack: Pack, request: ImportRequest): Promise<ImportPlan> {
  const slug = request.benchmark;
  const benchmark = await db.benchmark.findUnique({ where: { slug }, include: { splits: true } });
  if (benchmark !== null && benchmark.kind !== pack.kind) {
    throw new ArgusError(
      "conflict",
      `${slug} is a ${benchmark.kind} benchmark, and this is a ${pack.kind} pack.`,
    );
  }
  if (benchmark?.example === false && request.example) {
    throw new ArgusError("conflict", `The name ${slug} is taken by a benchmark that is not the example.`);
  }

  const present = pack.splits.map((split) => {
    const stored = benchmark?.splits.find(({ name }) => name === split.name);
    return {
      split,
      stored,
      name: split.name,
      visibility: stored?.visibility ?? defaultVisibility(split.name),
    };
  });
  if (request.visibility !== undefined) refuseOpeningSeveral(present, request.visibility);
  const splits: SplitPlan[] = [];
  for (const { split, stored, visibility } of present) {
    splits.push(await planSplit(db, split, stored, request.visibility ?? visibility));
  }

  const title = request.title ?? benchmark?.title ?? pack.title ?? KNOWN_TITLES.get(slug) ?? slug;
  const mislabelled = benchmark?.example === true && !request.example;
  return {
    title,
    splits,
    warnings: mislabelled
      ? [`${slug} is the example benchmark, so all of it is labelled model-written.`]
      : [],
    changed: title !== benchmark?.title || splits.some(({ changes }) => changes.length > 0),
  };
}

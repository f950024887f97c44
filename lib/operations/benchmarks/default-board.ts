import { z } from "zod";
import { invalidField } from "@/lib/core/argus-error";
import { kindOf } from "@/lib/core/kinds";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { cellFields } from "@/lib/operations/runs/run-view";
import type { Queryable } from "@/lib/platform/database";

const KEY = "default_board";

export const defaultBoardSchema = z.strictObject({
  benchmark: z.string(),
  split: z.string().optional(),
  mode: cellFields.mode.optional(),
  protocol: cellFields.protocol.optional(),
});
export type DefaultBoard = z.infer<typeof defaultBoardSchema>;

export const defaultBoardViewSchema = z.object({
  board: defaultBoardSchema.nullable().describe("Null where the site chooses for itself"),
});
type View = z.infer<typeof defaultBoardViewSchema>;

export async function readDefaultBoard(db: Queryable): Promise<DefaultBoard | null> {
  const setting = await db.siteSetting.findUnique({ where: { key: KEY } });
  return defaultBoardSchema.safeParse(setting?.value).data ?? null;
}

export async function getDefaultBoard({ db, actor }: Context): Promise<View> {
  requireMaintainer(actor);
  return { board: await readDefaultBoard(db) };
}

async function checkBoard(
  tx: Queryable,
  { benchmark: slug, split, mode, protocol }: DefaultBoard,
): Promise<string> {
  const benchmark = await tx.benchmark.findUnique({
    where: { slug },
    include: { splits: { where: { visibility: { not: "private" } } } },
  });
  if (!benchmark?.splits.length) throw invalidField("benchmark", "must be a benchmark that visitors can see");
  const { modes, protocols } = kindOf(benchmark);
  const choices: [string, string | undefined, readonly string[]][] = [
    ["split", split, benchmark.splits.map(({ name }) => name)],
    ["mode", mode, modes],
    ["protocol", protocol, protocols],
  ];
  for (const [field, asked, offered] of choices) {
    if (asked !== undefined && !offered.includes(asked))
      throw invalidField(field, `must be one of: ${offered.join(", ")}`);
  }
  return benchmark.id;
}

export async function setDefaultBoard(ctx: Context, input: unknown): Promise<View> {
  requireMaintainer(ctx.actor);
  const board = parseInput(defaultBoardSchema, input);
  await ctx.db.$transaction(async (tx) => {
    const benchmarkId = await checkBoard(tx, board);
    await tx.siteSetting.upsert({
      where: { key: KEY },
      create: { key: KEY, value: board },
      update: { value: board },
    });
    await audit(tx, ctx.actor, "site.set_default_board", benchmarkId, board);
  });
  return { board };
}

export async function clearDefaultBoard(ctx: Context): Promise<View> {
  requireMaintainer(ctx.actor);
  await ctx.db.$transaction(async (tx) => {
    const { count } = await tx.siteSetting.deleteMany({ where: { key: KEY } });
    if (count > 0) await audit(tx, ctx.actor, "site.clear_default_board", "site");
  });
  return { board: null };
}

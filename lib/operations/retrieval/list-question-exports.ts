import { z } from "zod";
import type { Context } from "@/lib/operations/context";
import { requireMaintainer } from "@/lib/operations/permissions";
import { findCorpusSplit, type SplitName } from "./find-corpus-split";

export const questionExportsSchema = z.object({
  exports: z.array(
    z.object({
      organization: z.string().describe("Its id"),
      name: z.string(),
      granted: z.boolean().describe("False once withdrawn; the record stays"),
      granted_at: z.iso.datetime(),
      downloads: z.int(),
      downloaded_at: z.iso.datetime().nullable(),
    }),
  ),
});
export type QuestionExports = z.infer<typeof questionExportsSchema>;

/** Every organisation that has ever been let download the split's questions. */
export async function listQuestionExports({ db, actor }: Context, name: SplitName): Promise<QuestionExports> {
  const split = await findCorpusSplit(db, actor, name);
  requireMaintainer(actor);
  const rows = await db.questionExport.findMany({
    where: { splitId: split.id },
    include: { organization: true },
    orderBy: { grantedAt: "desc" },
  });
  return {
    exports: rows.map((row) => ({
      organization: row.organizationId,
      name: row.organization.name,
      granted: row.revokedAt === null,
      granted_at: row.grantedAt.toISOString(),
      downloads: row.downloads,
      downloaded_at: row.downloadedAt?.toISOString() ?? null,
    })),
  };
}

import { z } from "zod";
import { ArgusError, invalidField } from "@/lib/core/argus-error";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { label, parseInput } from "@/lib/operations/parse-input";
import { organizationSlug } from "@/lib/operations/people/organization-slug";
import { requireMaintainer } from "@/lib/operations/permissions";
import { findCorpusSplit, type SplitName } from "./find-corpus-split";
import { listQuestionExports, type QuestionExports } from "./list-question-exports";

export const exportGrantSchema = z.strictObject({
  organization: label(200).describe("Its id or its name"),
  granted: z.boolean().default(true).describe("False withdraws the grant"),
});

export async function grantQuestionExport(
  ctx: Context,
  name: SplitName,
  input: unknown,
): Promise<QuestionExports> {
  await ctx.db.$transaction(async (tx) => {
    const split = await findCorpusSplit(tx, ctx.actor, name);
    requireMaintainer(ctx.actor);
    const { organization: given, granted } = parseInput(exportGrantSchema, input);
    const organization = await tx.organization.findFirst({
      where: { OR: [{ id: given }, { slug: organizationSlug(given) }] },
    });
    if (organization === null) throw invalidField("organization", "is not the id or name of an organisation");
    if (granted && split.visibility !== "held_out") {
      const why =
        split.visibility === "public"
          ? "Anyone may download a public"
          : "Only maintainers ever see a private";
      throw new ArgusError("conflict", `${why} split's questions.`);
    }

    const place = { splitId: split.id, organizationId: organization.id };
    if (granted) {
      await tx.questionExport.upsert({
        where: { splitId_organizationId: place },
        create: place,
        update: { revokedAt: null },
      });
    } else {
      await tx.questionExport.updateMany({
        where: { ...place, revokedAt: null },
        data: { revokedAt: new Date() },
      });
    }
    await audit(tx, ctx.actor, granted ? "split.grant_export" : "split.withdraw_export", split.benchmarkId, {
      split: split.name,
      organization: organization.id,
    });
  });
  return listQuestionExports(ctx, name);
}

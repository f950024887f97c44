import { z } from "zod";
import type { Context } from "@/lib/operations/context";
import { isMaintainer, seesContent } from "@/lib/operations/permissions";
import { findCorpusSplit, type SplitName } from "./find-corpus-split";
import { frameOf } from "./load-corpus";

export const corpusAccessSchema = z.object({
  corpus: z.string().describe("What a retriever is sent, to choose its index"),
  texts: z.int(),
  images: z.int(),
  text_limit: z.int().describe("The most characters of a text that a model is sent"),
  may_export_questions: z.boolean(),
  generator: z
    .object({
      name: z.string(),
      model: z.string(),
      simulated: z.boolean(),
      endpoint: z.string().nullable().describe("For maintainers"),
    })
    .nullable()
    .describe("Where one model answers for every entry"),
});
export type CorpusAccess = z.infer<typeof corpusAccessSchema>;

/** What a vendor needs to know before building a retriever for a split. */
export async function getCorpusAccess({ db, actor }: Context, name: SplitName): Promise<CorpusAccess> {
  const split = await findCorpusSplit(db, actor, name);
  const { corpus, texts, images, textLimit } = frameOf(split.questionSet);
  const organizationId = actor.kind === "member" ? actor.organizationId : "";
  const grants = await db.questionExport.count({
    where: { splitId: split.id, organizationId, revokedAt: null },
  });
  const generator = await db.endpointRevision.findUnique({
    where: { id: split.benchmark.generatorRevisionId ?? "" },
    include: { endpoint: true },
  });
  return {
    corpus,
    texts,
    images,
    text_limit: textLimit,
    may_export_questions: seesContent(actor, split) || grants > 0,
    generator: generator && {
      name: generator.endpoint.name,
      model: generator.model,
      simulated: generator.endpoint.simulated,
      endpoint: isMaintainer(actor) ? generator.endpointId : null,
    },
  };
}

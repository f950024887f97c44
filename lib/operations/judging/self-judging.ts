import { z } from "zod";
import { looksLikeSameModel } from "@/lib/core/judging/same-model";
import type { Queryable } from "@/lib/platform/database";

export const selfJudgingSchema = z.object({ judge: z.string(), model: z.string() });
export type SelfJudging = z.infer<typeof selfJudgingSchema>;

/** The judges that look like a model under test, by any of the ids that it goes by. */
export async function selfJudging(
  db: Queryable,
  judgeRevisionIds: string[],
  models: (string | null)[],
): Promise<SelfJudging[]> {
  const judges = await db.endpointRevision.findMany({
    where: { id: { in: judgeRevisionIds } },
    select: { model: true },
  });
  return judges.flatMap(({ model: judge }) =>
    [...new Set(models)].flatMap((model) =>
      model !== null && looksLikeSameModel(judge, model) ? [{ judge, model }] : [],
    ),
  );
}

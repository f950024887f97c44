import { z } from "zod";
import { invalidField } from "@/lib/core/argus-error";
import { thoseThatReveal } from "@/lib/core/reveals-answer-key";
import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireMaintainer } from "@/lib/operations/permissions";
import { changeRun } from "./change-run";
import { choiceOf, requireStatus } from "./find-run";
import { reasonSchema } from "./review-reason";
import type { RunView } from "./run-view";
import { startRun } from "./start-run";

export const admissionSchema = z.strictObject({
  oracle: z.boolean().optional().describe("Grants the cells that reveal answer keys on a held-out split"),
  reason: reasonSchema.optional(),
});

export async function admitRun(ctx: Context, id: string, input: unknown): Promise<RunView> {
  return changeRun(ctx, id, async (tx, run) => {
    requireMaintainer(ctx.actor);
    const { oracle = false, reason } = parseInput(admissionSchema, input);
    requireStatus(run, ["awaiting_admission"], "admitted");

    const { visibility } = run.questionSet.split;
    const granted = visibility === "public" || (visibility === "held_out" && oracle);
    const asked = choiceOf(run);
    const dropped = granted ? { modes: [], protocols: [] } : thoseThatReveal(asked);
    const kept = granted ? asked : thoseThatReveal(asked, false);
    if (kept.modes.length === 0 || kept.protocols.length === 0)
      throw invalidField("oracle", "all of this run's cells reveal answer keys: grant them, or reject it");

    await tx.run.update({
      where: { id },
      data: { ...kept, droppedModes: dropped.modes, droppedProtocols: dropped.protocols },
    });
    await startRun(tx, id);
    await audit(tx, ctx.actor, "run.admit", id, {
      oracle,
      dropped: [...dropped.modes, ...dropped.protocols],
      reason,
    });
  });
}

import { z } from "zod";
import { RELATIONS } from "@/lib/core/structures/relation";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { requireSignedIn } from "@/lib/operations/permissions";
import { relateInThread } from "./ask-rdkit";

const smiles = z.string().trim().describe("SMILES, which may have placeholders such as [R] or be a reaction");

export const structurePairSchema = z.strictObject({ a: smiles, b: smiles });
export const structureRelationSchema = z.object({ relation: z.enum(RELATIONS) });

export async function compareStructures(
  ctx: Context,
  input: unknown,
): Promise<z.infer<typeof structureRelationSchema>> {
  requireSignedIn(ctx.actor);
  const { a, b } = parseInput(structurePairSchema, input);
  return { relation: (await relateInThread(ctx, a, b))?.relation ?? "unreadable" };
}

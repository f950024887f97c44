import type { SubquestionKey } from "@/lib/core/answer-key";
import { matchStructures } from "@/lib/core/structures/match-structures";
import { referenceStructures } from "@/lib/core/structures/reference-structures";
import type { StructureFinding } from "@/lib/core/structures/relation";
import type { Site } from "@/lib/operations/context";
import { relateInThread } from "./ask-rdkit";

/** For workers. Throws where RDKit cannot be started, so that no verdict is asked for without its findings. */
export function checkStructures(
  site: Site,
  key: SubquestionKey,
  answer: string,
): Promise<StructureFinding[]> {
  return matchStructures(referenceStructures(key), answer, (a, b) => relateInThread(site, a, b));
}

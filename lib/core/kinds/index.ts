import { required } from "@/lib/core/required";
import type { Kind, KindId } from "./kind";
import { retrieval } from "./retrieval";
import { rubric } from "./rubric";

const KINDS: Partial<Record<KindId, Kind>> = {
  retrieval,
  rubric,
};

export function kindOf({ kind }: { kind: KindId }): Kind {
  return required(KINDS[kind], `rules for a ${kind} benchmark`);
}

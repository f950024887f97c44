import type { Kind, KindId } from "./kind";
import { retrieval } from "./retrieval";
import { rubric } from "./rubric";
import { suite } from "./suite";

const KINDS: Record<KindId, Kind> = { retrieval, rubric, suite };

export function kindOf({ kind }: { kind: KindId }): Kind {
  return KINDS[kind];
}

import { counted } from "@/components/format/quantities";
import { formatPoints } from "@/lib/core/format-figures";
import { PATHS, type PathId } from "@/lib/core/retrieval/paths";
import type { RankingSource } from "@/lib/core/retrieval/ranking";
import type { Scope } from "@/lib/core/retrieval/ranking-metrics";
import type { RetrievalGroup } from "@/lib/core/retrieval/retrieval-sums";
import { MIN_PROBLEMS } from "@/lib/core/statistics/interval";

export const SCOPE_LABELS: Record<Scope, string> = { all: "All evidence", text: "Texts", image: "Images" };

export const SOURCE_LABELS: Record<RankingSource, string> = {
  endpoint: "a retriever endpoint",
  run_file: "an uploaded run file",
  baseline: "built in",
};

export const BREAKDOWN_LABELS: Record<RetrievalGroup["by"], string> = {
  path: "Reasoning path",
  hops: "Hops",
  evidence: "Evidence retrieved",
};

export function groupLabel({ by, value }: Pick<RetrievalGroup, "by" | "value">): string {
  if (by === "path") return PATHS[value as PathId].label;
  if (by === "hops") return counted(Number(value), "hop");
  return value === "complete" ? "Complete" : "Incomplete";
}

/** Out of 100, like every other figure on a page. */
export function formatShare(fraction: number | undefined): string {
  return fraction === undefined ? "–" : formatPoints(100 * fraction);
}

export function omissionNote(isPublic: boolean): string {
  const more = isPublic ? "" : ", as is any from which so few would follow by subtraction";
  return `A group of under ${MIN_PROBLEMS} questions is left out${more}.`;
}

import type { Metadata } from "next";
import { cache } from "react";
import { boardApiPath } from "@/components/board/board-paths";
import { PREVIEW_SIZE } from "@/components/ui/preview-frame";
import { formatPoints } from "@/lib/core/format-figures";
import { boardCaption } from "@/lib/operations/boards/board-caption";
import { getBoardPage, type BoardPage } from "@/lib/operations/boards/get-board-page";
import { loadPage } from "./load-page";
import type { Query } from "./read-query";

/** A page and its metadata share one reading. */
const readOnce = cache((slug: string, query: string) =>
  loadPage((ctx) => getBoardPage(ctx, slug, JSON.parse(query))),
);

export function loadBoardPage(slug: string, query: Query): Promise<BoardPage> {
  return readOnce(slug, JSON.stringify(query));
}

export function boardMetadata({ leaderboard, query, publicUrl }: BoardPage): Metadata {
  const { benchmark, leaders, mode, protocol, split } = leaderboard;
  const title = `${leaderboard.title} leaderboard`;
  const first = leaders.find((leader) => leader.mode === mode)?.first;
  const standing = first?.reported ? ", as reported and not run here" : first?.simulated ? ", simulated" : "";
  const description = first
    ? `${first.name} has the top score, ${formatPoints(first.score)}${standing} (${boardCaption(leaderboard)}).`
    : `No run has been published yet (${boardCaption(leaderboard)}).`;
  const url = boardApiPath(benchmark, "preview", { split, mode, protocol, board: query.board });
  return {
    metadataBase: new URL(publicUrl),
    title,
    description,
    alternates: { types: { "application/atom+xml": boardApiPath(benchmark, "feed") } },
    openGraph: {
      title,
      description,
      siteName: "Argusboard",
      images: [{ url, alt: description, ...PREVIEW_SIZE }],
    },
    twitter: { card: "summary_large_image" },
  };
}

import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { BoardView } from "@/components/board/board-view";
import { getLeaderboard } from "@/lib/operations/boards/get-leaderboard";

export default async function BoardPage(props: PageProps<"/benchmarks/[slug]">): Promise<ReactNode> {
  const [{ slug }, query] = await Promise.all([props.params, props.searchParams]);
  return <BoardView board={await loadPage((ctx) => getLeaderboard(ctx, slug, query))} />;
}

import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { BoardView } from "@/components/board/board-view";
import { EmptyState } from "@/components/ui/empty-state";
import { listBenchmarks } from "@/lib/operations/benchmarks/list-benchmarks";
import { getLeaderboard } from "@/lib/operations/boards/get-leaderboard";

export default async function HomePage({ searchParams }: PageProps<"/">): Promise<ReactNode> {
  const [first] = (await loadPage(listBenchmarks)).benchmarks;
  if (first === undefined) return <EmptyState title="No benchmark has been imported yet" />;
  const query = await searchParams;
  return <BoardView board={await loadPage((ctx) => getLeaderboard(ctx, first.slug, query))} />;
}

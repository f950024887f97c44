import type { Metadata } from "next";
import type { ReactNode } from "react";
import { boardMetadata, loadBoardPage } from "@/app/_web/board-page";
import { readQuery } from "@/app/_web/read-query";
import { BoardView } from "@/components/board/board-view";

type Props = PageProps<"/benchmarks/[slug]">;

export async function generateMetadata({ params, searchParams }: Props): Promise<Metadata> {
  return boardMetadata(await loadBoardPage((await params).slug, await readQuery(searchParams)));
}

export default async function BenchmarkPage({ params, searchParams }: Props): Promise<ReactNode> {
  return <BoardView page={await loadBoardPage((await params).slug, await readQuery(searchParams))} />;
}

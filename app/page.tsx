import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { boardMetadata, loadBoardPage } from "@/app/_web/board-page";
import { loadPage } from "@/app/_web/load-page";
import { readQuery } from "@/app/_web/read-query";
import { BoardView } from "@/components/board/board-view";
import { PageHeader } from "@/components/ui/page-header";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import { getHomeBoard } from "@/lib/operations/boards/get-home-board";
import { FirstRun } from "./first-run";

const loadHome = cache(() => loadPage(getHomeBoard));

async function homePage({ searchParams }: PageProps<"/">): Promise<BoardPage | null> {
  const [{ slug, choice }, query] = await Promise.all([loadHome(), readQuery(searchParams)]);
  if (slug === null) return null;
  return loadBoardPage(slug, query.board ? query : { ...choice, ...query });
}

export async function generateMetadata(props: PageProps<"/">): Promise<Metadata> {
  const page = await homePage(props);
  return page === null ? {} : boardMetadata(page);
}

export default async function HomePage(props: PageProps<"/">): Promise<ReactNode> {
  const [{ firstRun }, page] = await Promise.all([loadHome(), homePage(props)]);
  return (
    <>
      {page === null && <PageHeader title="Leaderboard" />}
      {firstRun && <FirstRun />}
      {page !== null && <BoardView page={page} />}
    </>
  );
}

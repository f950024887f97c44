import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { BenchmarkHeader } from "@/components/admin/benchmark-header";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/fields";
import { Section } from "@/components/ui/section";
import { getDefaultBoard } from "@/lib/operations/benchmarks/default-board";
import { getBenchmarkSettings } from "@/lib/operations/benchmarks/get-benchmark-settings";
import { renameBenchmarkAction } from "./actions";
import { DefaultBoardForm } from "./default-board-form";
import { GradingForm } from "./grading-form";
import { RetrievalSettings } from "./retrieval/retrieval-settings";
import { SplitForm } from "./split-form";

export const metadata: Metadata = { title: "Benchmark settings" };

export default async function BenchmarkPage({
  params,
}: {
  params: Promise<{ slug: string }>;
}): Promise<ReactNode> {
  const { slug } = await params;
  const settings = await loadPage((ctx) => getBenchmarkSettings(ctx, slug));
  const { board } = await loadPage(getDefaultBoard);
  const shown =
    board?.benchmark === slug ? "this benchmark" : (board?.benchmark ?? "a board of the site’s choosing");
  return (
    <>
      <BenchmarkHeader benchmark={settings} current="Settings" />
      <Section
        aside
        id="grading"
        title={settings.kind === "retrieval" ? "Judge" : "Judge and reader"}
        description="Only runs graded alike are ranked together, so a new judge starts a new board."
      >
        <GradingForm settings={settings} />
      </Section>
      <Section
        aside
        title="Splits"
        description="A closed split keeps its board, and runs already submitted carry on."
      >
        <ul aria-label="Splits" className="panel max-w-3xl divide-y">
          {settings.splits.map((split) => (
            <SplitForm key={split.name} slug={slug} kind={settings.kind} split={split} />
          ))}
        </ul>
      </Section>
      <RetrievalSettings settings={settings} />
      <Section aside title="Default board" description={`The front page shows ${shown}.`}>
        <DefaultBoardForm settings={settings} board={board} />
      </Section>
      <Section aside title="Name" description="The address of its pages stays the same.">
        <ActionForm
          action={renameBenchmarkAction}
          hidden={{ slug }}
          submit="Save title"
          variant="secondary"
          className="max-w-xl"
        >
          <TextField name="title" label="Title" defaultValue={settings.title} maxLength={200} required />
        </ActionForm>
      </Section>
    </>
  );
}

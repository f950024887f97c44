import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { getBenchmarkSettings } from "@/lib/operations/benchmarks/get-benchmark-settings";
import { GradingForm } from "./grading-form";

export const metadata: Metadata = { title: "Benchmark settings" };

export default async function BenchmarkPage({
  params,
}: {
  params: Promise<{ slug: string }>;
}): Promise<ReactNode> {
  const { slug } = await params;
  const settings = await loadPage((ctx) => getBenchmarkSettings(ctx, slug));
  return (
    <>
      <PageHeader title={settings.title} />
      <Section
        aside
        id="grading"
        title="Judge and reader"
        description="Only runs graded alike are ranked together, so a new judge starts a new board."
      >
        <GradingForm settings={settings} />
      </Section>
    </>
  );
}

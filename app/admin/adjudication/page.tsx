import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { readQuery } from "@/app/_web/read-query";
import { formatCount } from "@/components/format/quantities";
import { RulingForm } from "@/components/judging/ruling-form";
import { SheetView } from "@/components/judging/sheet-view";
import { Shortcuts } from "@/components/judging/shortcuts";
import { StepLinks } from "@/components/judging/step-links";
import { withQuery } from "@/components/paths";
import { Badge } from "@/components/ui/badge";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";
import { FLAG_LABELS } from "@/lib/core/judging/flags";
import { getAdjudication } from "@/lib/operations/judging/get-adjudication";
import { drawFindings } from "@/lib/operations/structures/draw-findings";
import { ruleAction } from "./actions";

export const metadata: Metadata = { title: "Adjudication" };

const LABELS = { ...FLAG_LABELS, unjudged: "Never judged" };

export default async function AdjudicationPage({
  searchParams,
}: PageProps<"/admin/adjudication">): Promise<ReactNode> {
  const query = await readQuery(searchParams);
  const { queue, drawings } = await loadPage(async (ctx) => {
    const queue = await getAdjudication(ctx, query);
    return { queue, drawings: await drawFindings(ctx, queue.item?.verdicts[0]?.structures ?? []) };
  });
  const { item, at, total } = queue;
  function hrefWith(change: { concern?: string; at?: number }): string {
    const { benchmark, run, concern } = query;
    return withQuery("/admin/adjudication", { benchmark, run, concern, ...change });
  }
  const tabs = [{ concern: undefined, items: queue.waiting }, ...queue.concerns].map(
    ({ concern, items }) => ({
      href: hrefWith({ concern }),
      label: `${concern ? LABELS[concern] : "All"} · ${formatCount(items)}`,
      current: concern === query.concern,
    }),
  );

  return (
    <>
      <PageHeader
        title="Adjudication"
        description={
          <>
            Doubtful verdicts, without the name of the model. Your score replaces the judge&apos;s at once,
            and is audited.{" "}
            {(query.run ?? query.benchmark) && (
              <>
                Only one {query.run ? "run" : "benchmark"} is shown.{" "}
                <Link href="/admin/adjudication">Show all</Link>
              </>
            )}
          </>
        }
      />
      {queue.waiting > 0 && <Tabs label="Concerns" look="segmented" tabs={tabs} className="mb-3" />}
      {item === null ? (
        <EmptyState
          title="Nothing awaits a decision"
          actions={<ButtonLink href="/admin/audit">See past decisions</ButtonLink>}
        >
          A verdict comes here when judges disagree or are unsure, when its marks conflict with the structure
          check or its quotation is not in the answer, or when the answer addresses the judge.
        </EmptyState>
      ) : (
        <>
          <Shortcuts />
          <div className="mb-2 flex flex-wrap items-center justify-between gap-2">
            <div className="flex flex-wrap gap-1.5">
              {item.concerns.map((concern) => (
                <Badge key={concern} tone="warn">
                  {LABELS[concern]}
                </Badge>
              ))}
            </div>
            <StepLinks at={at} total={total} hrefOf={(next) => hrefWith({ at: next })} />
          </div>
          <SheetView sheet={item.sheet} verdicts={item.verdicts} drawings={drawings}>
            <RulingForm
              action={ruleAction}
              item={item}
              fullMark={item.sheet.full_mark}
              confirmable={item.judges_score}
            />
          </SheetView>
          <p className="mt-2 text-xs text-muted max-sm:hidden">
            To override by keyboard, type the score, press Tab, type the reason and press Enter. Esc leaves a
            field. On a public split the reason is public.
          </p>
        </>
      )}
    </>
  );
}

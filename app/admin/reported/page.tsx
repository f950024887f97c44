import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { counted } from "@/components/format/quantities";
import { withQuery } from "@/components/paths";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Row, RowList } from "@/components/ui/row-list";
import { Section } from "@/components/ui/section";
import { listBenchmarks } from "@/lib/operations/benchmarks/list-benchmarks";
import { listReported, type ReportedSummary } from "@/lib/operations/reported/list-reported";
import { deleteAction, hideAction } from "./actions";
import { ImportForm } from "./import-form";

export const metadata: Metadata = { title: "Reported results" };

function TableRow({ table }: { table: ReportedSummary }): ReactNode {
  const { id, benchmark, split, title, hidden } = table;
  return (
    <Row
      title={
        <span className="flex flex-wrap items-center gap-x-2">
          {hidden ? (
            title
          ) : (
            <Link href={`${withQuery(`/benchmarks/${benchmark}`, { split })}#reported`}>{title}</Link>
          )}
          {table.shipped && <Badge>Built in</Badge>}
          {hidden && <Badge tone="warn">Hidden</Badge>}
        </span>
      }
      details={[benchmark, split, counted(table.rows, "row"), table.credit].filter(Boolean).join(" · ")}
      action={
        <div className="flex flex-wrap items-start gap-2">
          <ActionForm
            action={hideAction}
            hidden={{ id, hidden: String(!hidden) }}
            submit={hidden ? "Show" : "Hide"}
            variant="secondary"
            size="small"
            className="gap-0!"
          />
          {!table.shipped && (
            <ActionForm
              action={deleteAction}
              hidden={{ id }}
              submit="Delete"
              confirm="The table leaves the site, and only its file can bring it back."
              variant="danger"
              size="small"
              className="gap-0!"
            />
          )}
        </div>
      }
    />
  );
}

export default async function ReportedPage(): Promise<ReactNode> {
  const { tables } = await loadPage(listReported);
  const { benchmarks } = await loadPage(listBenchmarks);
  const unimported = new Set(
    tables
      .map(({ benchmark }) => benchmark)
      .filter((slug) => benchmarks.every((other) => other.slug !== slug)),
  );
  const places = [
    ...benchmarks.flatMap(({ slug, title, splits }) => [
      { value: slug, label: title },
      ...splits.map(({ name }) => ({ value: `${slug}/${name}`, label: `${title}, ${name} split only` })),
    ]),
    ...[...unimported].map((slug) => ({ value: slug, label: `${slug} (not imported)` })),
  ];
  return (
    <>
      <PageHeader
        title="Reported results"
        description="Scores from a paper or another leaderboard. They show below a benchmark's board with their credit, and are never ranked with runs made here."
      />
      <Section aside title="Tables" description="A hidden table is kept, and can be shown again.">
        <RowList label="Reported tables">
          {tables.map((table) => (
            <TableRow key={table.id} table={table} />
          ))}
        </RowList>
      </Section>
      <ImportForm places={places} />
    </>
  );
}

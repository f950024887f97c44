import type { ReactNode } from "react";
import { classNames } from "@/components/ui/class-names";
import { Table } from "@/components/ui/table";
import { PROTOCOL_IDS, type ProtocolId } from "@/lib/core/cell";
import { PROTOCOLS } from "@/lib/core/protocols";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import type { ReportedView } from "@/lib/operations/reported/reported-view";
import { Reported } from "./badges";
import { LossTable } from "./loss-table";
import { ScoreCell, scoreColumnClass } from "./score-cell";

function Scores({
  label,
  rows,
  chosen,
}: {
  label: string;
  rows: ReportedView[];
  chosen: ProtocolId;
}): ReactNode {
  const protocols = PROTOCOL_IDS.filter((id) => id === chosen || rows.some(({ scores }) => id in scores));
  return (
    <Table label={label} className="[&_tbody_:is(td,th)]:py-1.25">
      <thead>
        <tr>
          <th scope="col" className="lg:w-64">
            Model
          </th>
          {protocols.map((id) => (
            <th
              key={id}
              scope="col"
              className={classNames(
                "min-w-36",
                id === chosen && "font-semibold text-ink",
                scoreColumnClass(id === chosen),
              )}
              style={{ width: `${(rows[0]?.contests.length ? 40 : 80) / protocols.length}%` }}
            >
              {PROTOCOLS[id].label}
            </th>
          ))}
          {rows[0]?.contests.map(({ id, marks }) => (
            <th key={id} scope="col" className="numeric">
              {id} / {marks}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name}>
            <th scope="row" className="min-w-36 font-semibold wrap-anywhere">
              {row.name}
            </th>
            {protocols.map((id) => (
              <ScoreCell
                key={id}
                score={row.scores[id]}
                ci={id === chosen ? row.ci : null}
                chosen={id === chosen}
                reported
              />
            ))}
            {row.contests.map(({ id, points }) => (
              <td key={id} className="numeric">
                {points?.toFixed(2) ?? "–"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** Each source has a table of its own, since sources no more compare with each other than with measured runs. */
export function ReportedTables({ page }: { page: BoardPage }): ReactNode {
  const { reported, protocol, board } = page.leaderboard;
  const sources = [...new Map(reported.map(({ source }) => [source.id, source])).values()];
  if (sources.length === 0) return null;
  return (
    <div id="reported" className={classNames("space-y-10", board ? "mt-10" : "mt-5")}>
      {sources.map(({ id, title, credit, url }) => {
        const rows = reported.filter(({ source }) => source.id === id);
        return (
          <section key={id}>
            <div className="flex flex-wrap items-center gap-x-2">
              <h2 className="min-w-0 font-serif text-lg font-semibold">{title}</h2> <Reported />
            </div>
            <p className="mb-2 text-muted">
              Reported by{" "}
              {url ? (
                <a href={url} rel="noopener" className="link">
                  {credit}
                </a>
              ) : (
                credit
              )}
              , and not run here.{" "}
              {rows.some(({ ci }) => ci)
                ? "The intervals are theirs, and the rows are not ranked."
                : "There are no intervals and so no ranks: a small gap may be chance."}
              {rows.some(({ mode }) => mode === null) &&
                " Some models saw images and others text, so the table shows beside every input mode."}
            </p>
            <Scores label={`Reported scores: ${title}`} rows={rows} chosen={protocol} />
            {rows.some(({ gaps }) => gaps.length > 0) && (
              <>
                <h3 className="mt-6 font-serif text-base font-semibold">Where the reported marks go</h3>
                <p className="mb-2 text-muted">
                  Differences between the reported totals, each over all problems.
                </p>
                <LossTable label={`Reported gaps: ${title}`} rows={rows} kind={page.leaderboard.kind} />
              </>
            )}
          </section>
        );
      })}
    </div>
  );
}

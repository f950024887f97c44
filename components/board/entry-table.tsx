import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { classNames } from "@/components/ui/class-names";
import { Link } from "@/components/ui/link";
import { Table } from "@/components/ui/table";
import { FIRST_ORDER, type BoardSort } from "@/lib/core/board-sort";
import type { ProtocolId } from "@/lib/core/cell";
import { kindOf } from "@/lib/core/kinds";
import { PROTOCOLS } from "@/lib/core/protocols";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import { boardHref } from "./board-paths";
import { COMPARE_FORM, EntryRow } from "./entry-row";
import { scoreColumnClass } from "./score-cell";

interface HeadingProps {
  page: BoardPage;
  sort: BoardSort;
  protocol?: ProtocolId;
  title?: string;
  className?: string;
  children: string;
}

function SortHeading({
  page,
  sort,
  protocol = page.leaderboard.protocol,
  title,
  className,
  children,
}: HeadingProps): ReactNode {
  const active = (page.query.sort ?? "score") === sort && protocol === page.leaderboard.protocol;
  const ascending = (page.query.order ?? FIRST_ORDER[sort]) === "asc";
  const order = active ? (ascending ? "desc" : "asc") : FIRST_ORDER[sort];
  const href = boardHref(page, {
    protocol,
    sort: sort === "score" ? undefined : sort,
    order: order === FIRST_ORDER[sort] ? undefined : order,
  });
  return (
    <th
      scope="col"
      aria-sort={active ? (ascending ? "ascending" : "descending") : undefined}
      className={className}
    >
      <Link
        href={href}
        scroll={false}
        title={title}
        className={classNames("hover:text-accent hover:underline", active && "font-semibold text-ink")}
      >
        {children}
        {active && <span aria-hidden> {ascending ? "↑" : "↓"}</span>}
      </Link>
    </th>
  );
}

export function EntryTable({ page }: { page: BoardPage }): ReactNode {
  const { mode, protocol } = page.leaderboard;
  const { protocols, scoreName } = kindOf(page.leaderboard);
  const [a, b] = page.rows.filter(({ cells }) => cells.some((cell) => cell.protocol === protocol));
  return (
    <>
      <Table label="Leaderboard" className="[&_tbody_:is(td,th)]:py-1.25">
        <thead>
          <tr>
            <th scope="col" className="w-px max-sm:pr-0 max-sm:pl-2 sm:w-18">
              Rank
            </th>
            <SortHeading page={page} sort="name" className="max-sm:px-2">
              Model
            </SortHeading>
            {page.protocols.map((id) => (
              <SortHeading
                key={id}
                page={page}
                sort="score"
                protocol={id}
                title={PROTOCOLS[id].summary}
                className={classNames(
                  "w-28 sm:w-36",
                  id === protocol ? "lg:w-52" : "lg:w-40",
                  scoreColumnClass(id === protocol),
                )}
              >
                {protocols.length > 1 ? PROTOCOLS[id].label : scoreName}
              </SortHeading>
            ))}
            <SortHeading
              page={page}
              sort="cost"
              title="The model's answers in this mode and protocol, at the submitter's prices"
              className="numeric w-20 max-xl:hidden"
            >
              Cost
            </SortHeading>
            <SortHeading page={page} sort="date" className="numeric w-24 max-xl:hidden">
              Published
            </SortHeading>
            <SortHeading
              page={page}
              sort="attempts"
              title="The organisation's submissions to this split"
              className="numeric w-px max-xl:hidden"
            >
              Attempts
            </SortHeading>
            {b && (
              <th scope="col" className="w-px text-center max-sm:px-1.5">
                <span className="sr-only">Compare</span>
                <span aria-hidden className="flex justify-center *:w-3.5 sm:gap-3 max-sm:*:w-2.5">
                  <span>A</span>
                  <span>B</span>
                </span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {page.rows.map((entrant) => (
            <EntryRow
              key={entrant.run}
              entrant={entrant}
              cell={{ mode, protocol }}
              protocols={page.protocols}
              pick={b && (entrant === a ? "a" : entrant === b ? "b" : "neither")}
            />
          ))}
        </tbody>
      </Table>
      <div className="mt-2 flex flex-wrap-reverse items-end justify-between gap-x-8 gap-y-2">
        <p className="max-w-4xl flex-1 basis-80 text-xs text-muted">
          Bars run from 0 to 100, and the stroke across each is the 95% interval. A rank is the range that an
          entry could hold on other problems like these, so 1–3 may be first. Neither covers variation between
          runs or judges. <Link href="/method#uncertainty">How to read this</Link>
        </p>
        {b && (
          <form id={COMPARE_FORM} action="/compare" className="ml-auto">
            <input type="hidden" name="mode" value={mode} />
            <input type="hidden" name="protocol" value={protocol} />
            <Button size="small">Compare A with B</Button>
          </form>
        )}
      </div>
    </>
  );
}

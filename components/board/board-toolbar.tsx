import type { ReactNode } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { Tabs } from "@/components/ui/tabs";
import { kindOf } from "@/lib/core/kinds";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import { SUBMITTER_LABELS } from "@/lib/core/submitter";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import { boardHref } from "./board-paths";

const WEIGHTS = { "": "Any", open: "Open", closed: "Closed" };
const SORTS = { "": "Score", name: "Name", cost: "Cost", date: "Date published", attempts: "Attempts" };

function Choice(props: {
  name: string;
  label: string;
  value?: string;
  options: Record<string, string>;
}): ReactNode {
  const id = `board-${props.name}`;
  return (
    <div>
      <label htmlFor={id} className="mb-1 block font-medium">
        {props.label}
      </label>
      <select id={id} name={props.name} defaultValue={props.value} className="control">
        {Object.entries(props.options).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

function Filters({ query }: Pick<BoardPage, "query">): ReactNode {
  const active = [query.submitted_by, query.weights, query.exposed === "hide"].filter(Boolean).length;
  return (
    <details>
      <summary className={buttonClass({})}>Filters{active > 0 && ` (${active})`}</summary>
      <div className="panel absolute right-0 z-10 mt-1 flex w-64 flex-col gap-3 p-3 shadow-lg">
        <Choice
          name="submitted_by"
          label="Submitted by"
          value={query.submitted_by}
          options={{ "": "Anyone", ...SUBMITTER_LABELS }}
        />
        <Choice name="weights" label="Weights" value={query.weights} options={WEIGHTS} />
        <Choice name="sort" label="Sort by" value={query.sort} options={SORTS} />
        <label className="flex items-center gap-2">
          <input
            type="checkbox"
            name="exposed"
            value="hide"
            defaultChecked={query.exposed === "hide"}
            className="size-4"
          />
          Hide exposed entries
        </label>
        <Button variant="primary">Apply</Button>
      </div>
    </details>
  );
}

/** Links and a plain form, so that every view has an address and needs no script. */
export function BoardToolbar({ page }: { page: BoardPage }): ReactNode {
  const { leaderboard, query } = page;
  const { split, mode, protocol, board } = query;
  const reported = page.benchmark.reported.flatMap(({ rows }) => rows);
  const { protocols } = kindOf(leaderboard);
  const offered = protocols.filter(
    (id) => page.split !== null || id === protocol || reported.some(({ scores }) => id in scores),
  );
  const tabs = offered.map((id) => ({
    href: boardHref(page, { protocol: id }),
    label: <span title={PROTOCOLS[id].summary}>{PROTOCOLS[id].label}</span>,
    current: id === protocol,
  }));
  return (
    <div className="my-3 flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
      <div className="flex min-w-0 items-center gap-3 max-sm:w-full">
        {tabs.length > 1 && (
          <Tabs
            label="Protocol"
            look="segmented"
            tabs={tabs}
            className="shrink-0 max-sm:w-full max-sm:text-xs max-sm:*:flex-1 max-sm:*:py-1.5 max-sm:*:text-center"
          />
        )}
        <p className="text-xs text-muted max-xl:hidden">
          {(protocols.length > 1 ? PROTOCOLS[leaderboard.protocol] : MODES[leaderboard.mode]).summary}
        </p>
      </div>
      <form
        key={JSON.stringify(query)}
        role="search"
        action={`/benchmarks/${leaderboard.benchmark}`}
        className="relative flex gap-2 max-sm:w-full"
      >
        {Object.entries({ split, mode, protocol, board }).map(
          ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
        )}
        <input
          type="search"
          name="q"
          defaultValue={query.q}
          maxLength={200}
          aria-label="Search by model or organisation"
          placeholder="Find a model"
          className="control min-w-0 py-1 sm:w-48"
        />
        <Button>Search</Button>
        {leaderboard.board && <Filters query={query} />}
      </form>
    </div>
  );
}

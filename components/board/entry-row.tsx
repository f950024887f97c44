import type { ReactNode } from "react";
import { counted, formatDollars } from "@/components/format/quantities";
import { runPath } from "@/components/paths";
import { classNames } from "@/components/ui/class-names";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import type { Cell, ProtocolId } from "@/lib/core/cell";
import { formatRank } from "@/lib/core/format-figures";
import { SUBMITTER_LABELS } from "@/lib/core/submitter";
import type { Entrant } from "@/lib/operations/boards/board-view";
import { Caveats } from "./badges";
import { ScoreCell } from "./score-cell";

interface Props {
  entrant: Entrant;
  cell: Cell;
  protocols: ProtocolId[];
  /** Which side of a comparison it starts on; absent where there is nothing to compare. */
  pick?: "a" | "b" | "neither";
}

export const COMPARE_FORM = "compare";

export function EntryRow({ entrant, cell, protocols, pick }: Props): ReactNode {
  const under = (id: ProtocolId) => entrant.cells.find(({ protocol }) => protocol === id);
  const standing = under(cell.protocol);
  const cost = typeof standing?.cost === "number" ? formatDollars(standing.cost) : null;
  return (
    <tr>
      <td
        className={classNames(
          "whitespace-nowrap max-sm:pr-0 max-sm:pl-2",
          standing?.rank[0] === 1 ? "font-semibold text-accent" : "text-muted",
        )}
      >
        {standing ? formatRank(standing.rank) : "–"}
      </td>
      <th scope="row" className="max-sm:px-2">
        <div className="flex flex-wrap items-center gap-x-2">
          <Link
            href={runPath(entrant.run, standing && cell)}
            className="font-semibold wrap-anywhere hover:text-accent hover:underline"
          >
            {entrant.name}
          </Link>{" "}
          <Caveats of={entrant} />
        </div>
        <div className="text-xs wrap-anywhere text-muted">
          <span className="max-sm:block">{entrant.organization}</span>
          <span className="max-sm:hidden"> · </span>
          <span className={entrant.submitted_by === "verified_maker" ? "text-good" : undefined}>
            {SUBMITTER_LABELS[entrant.submitted_by]}
          </span>
          {entrant.attempts > 1 && <span className="block sm:hidden">{entrant.attempts} attempts</span>}
          <div className="max-sm:hidden xl:hidden">
            {cost && `${cost} · `}
            <Time value={entrant.published_at} /> · {counted(entrant.attempts, "attempt")}
          </div>
        </div>
      </th>
      {protocols.map((id) => (
        <ScoreCell key={id} score={under(id)?.score} ci={under(id)?.ci} chosen={id === cell.protocol} />
      ))}
      <td className="numeric max-xl:hidden">{cost ?? <span className="text-xs text-muted">Unknown</span>}</td>
      <td className="numeric text-xs text-muted max-xl:hidden">
        <Time value={entrant.published_at} />
      </td>
      <td className="numeric text-muted max-xl:hidden">{entrant.attempts}</td>
      {pick && (
        <td className="max-sm:px-1.5">
          <div className="flex items-center justify-center gap-3 max-sm:flex-col">
            {standing &&
              ["a", "b"].map((side) => (
                <input
                  key={side}
                  type="radio"
                  form={COMPARE_FORM}
                  name={side}
                  value={entrant.run}
                  defaultChecked={side === pick}
                  aria-label={`Compare ${entrant.name} as ${side.toUpperCase()}`}
                  className="size-3.5 cursor-pointer opacity-60 checked:opacity-100 hover:opacity-100 focus-visible:opacity-100 max-sm:size-4"
                />
              ))}
          </div>
        </td>
      )}
    </tr>
  );
}

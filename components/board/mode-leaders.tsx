import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { classNames } from "@/components/ui/class-names";
import { Link } from "@/components/ui/link";
import { formatInterval, formatPoints } from "@/lib/core/format-figures";
import { MODES } from "@/lib/core/modes";
import type { Leader } from "@/lib/operations/boards/board-view";
import type { BoardPage } from "@/lib/operations/boards/get-board-page";
import { Caveats } from "./badges";
import { boardHref } from "./board-paths";

function First({ first }: { first: NonNullable<Leader["first"]> }): ReactNode {
  return (
    <span className="flex flex-col gap-x-4 @2xs:flex-row @2xs:items-center">
      <span className="font-serif text-2xl/8 font-semibold lining-nums tracking-tight @2xs:text-4xl/10">
        {formatPoints(first.score)}
      </span>
      <span className="min-w-0">
        <span className="line-clamp-2 font-medium max-sm:text-xs @2xs:line-clamp-1">{first.name}</span>
        <span className="block text-xs text-muted max-sm:hidden">
          {first.reported
            ? "Top reported score"
            : [
                first.ci && formatInterval(first.ci),
                first.rivals > 0
                  ? `too close to call against ${counted(first.rivals, "other")}`
                  : "alone in first place",
              ]
                .filter(Boolean)
                .join(" · ")}
        </span>
      </span>
    </span>
  );
}

/** By the number of modes. Scrolled, more than three would hide the chosen one on a phone. */
const WRAPPED: Record<number, string> = {
  4: "max-sm:flex-wrap max-sm:*:basis-1/2 max-sm:*:nth-2:border-r-0 max-sm:*:nth-[n+3]:border-t",
  5: "max-sm:flex-wrap max-sm:*:basis-1/3 max-sm:*:nth-3:border-r-0 max-sm:*:nth-[n+4]:border-t",
};

/** The leader of each input mode, and the way to choose one. */
export function ModeLeaders({ page }: { page: BoardPage }): ReactNode {
  const { leaders, mode: chosen } = page.leaderboard;
  if (
    page.split === null &&
    page.benchmark.reported.every(({ rows }) => rows.every(({ mode }) => mode === null))
  )
    return null;
  return (
    <nav
      aria-label="Input mode"
      className={classNames("panel flex divide-x overflow-x-auto", WRAPPED[leaders.length])}
    >
      {leaders.map(({ mode, first }) => (
        <Link
          key={mode}
          href={boardHref(page, mode === chosen ? {} : { mode, board: undefined })}
          scroll={false}
          title={MODES[mode].summary}
          aria-current={mode === chosen ? "page" : undefined}
          className="group grid min-w-26 flex-1 grid-cols-1 content-start gap-y-0.5 px-2.5 py-2 -outline-offset-2 hover:bg-paper aria-[current]:bg-accent-soft/35 aria-[current]:shadow-[inset_0_2px_var(--color-accent)] sm:grid-cols-[1fr_auto] sm:px-4 sm:py-2.5"
        >
          <span className="eyebrow self-center group-aria-[current]:text-accent max-sm:tracking-normal">
            {MODES[mode].label}
          </span>
          <span className="flex flex-wrap gap-1 max-sm:order-last sm:min-h-4.5">
            {first && <Caveats of={first} />}
          </span>
          <span className="@container col-span-full">
            {first ? (
              <First first={first} />
            ) : (
              <span className="block py-1.5 text-muted lg:py-2.5">No entry yet</span>
            )}
          </span>
        </Link>
      ))}
    </nav>
  );
}

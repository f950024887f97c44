import type { ReactNode } from "react";
import type { Medal } from "@/lib/core/suites/contest";
import { capitalised } from "./format-contest";

export const MEDAL_COLOURS: Record<Medal, string> = {
  gold: "bg-gold",
  silver: "bg-silver",
  bronze: "bg-bronze",
};

export function MedalMark({ medal }: { medal: Medal }): ReactNode {
  return (
    <span className="inline-flex items-center gap-1 text-xs font-medium whitespace-nowrap">
      <span aria-hidden className={`size-2.5 rounded-full ${MEDAL_COLOURS[medal]}`} />
      {capitalised(medal)}
    </span>
  );
}

import type { ReactNode } from "react";
import { capitalised } from "@/components/format/capitalised";
import type { Medal } from "@/lib/core/suites/contest";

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

import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { MIN_PROBLEMS } from "@/lib/core/statistics/interval";
import type { Contest } from "@/lib/core/suites/contest";

export function OptimismNotice({
  contests,
  className,
}: {
  contests: Contest[];
  className?: string;
}): ReactNode {
  const small = contests.filter(({ problems }) => problems < MIN_PROBLEMS);
  if (small.length === 0) return null;
  const which =
    small.length > 3
      ? `${small.length} contests`
      : new Intl.ListFormat("en-GB").format(small.map(({ title }) => title));
  return (
    <Notice tone="warn" className={className}>
      <strong className="font-semibold">These intervals are optimistic.</strong> Problems are resampled within
      each contest, and {which} {small.length === 1 ? "has" : "have"} fewer than {MIN_PROBLEMS}. A 95%
      interval then holds the true score less often than that, and rank ranges are too narrow.
    </Notice>
  );
}

import type { ReactNode } from "react";
import { formatCount } from "@/components/format/quantities";

const FILLS = { accent: "bg-accent", good: "bg-good", warn: "bg-warn", neutral: "bg-line-strong" };

interface Props {
  label: string;
  done: number;
  total: number;
  tone?: keyof typeof FILLS;
}

export function ProgressBar({ label, done, total, tone = "accent" }: Props): ReactNode {
  const count = `${formatCount(done)} of ${formatCount(total)}`;
  return (
    <div className="flex items-center gap-3">
      <div
        role="progressbar"
        aria-label={label}
        aria-valuemax={total}
        aria-valuenow={done}
        aria-valuetext={count}
        className="h-1.5 min-w-16 flex-1 overflow-hidden rounded-full bg-line"
      >
        <div
          className={`h-full transition-[width] duration-500 ${FILLS[tone]}`}
          style={{ width: `${total > 0 ? Math.min(100, (100 * done) / total) : 0}%` }}
        />
      </div>
      <span className="text-xs whitespace-nowrap text-muted">{count}</span>
    </div>
  );
}

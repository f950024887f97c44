import type { ReactNode } from "react";
import { classNames } from "./class-names";

interface Props {
  /** Read out by screen readers. */
  label: string;
  className?: string;
  /** A plain `thead` and `tbody`. Give cells that hold figures the class `numeric`. */
  children: ReactNode;
}

/** A table that is too wide scrolls within its frame, by keyboard too. */
export function Table({ label, className, children }: Props): ReactNode {
  return (
    <div role="group" aria-label={label} tabIndex={0} className="panel shaded-edges relative overflow-x-auto">
      <table aria-label={label} className={classNames("data-table", className)}>
        {children}
      </table>
    </div>
  );
}

import type { ReactNode } from "react";

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** Always UTC and never relative, so that a page reads the same for everyone and in a cache. */
export function Time({ value, withTime = false }: { value: Date | string; withTime?: boolean }): ReactNode {
  const date = new Date(value);
  const day = `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
  const moment = `${day}, ${date.toISOString().slice(11, 16)} UTC`;
  return (
    <time dateTime={date.toISOString()} title={moment} className="whitespace-nowrap">
      {withTime ? moment : day}
    </time>
  );
}

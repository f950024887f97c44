import type { ReactNode } from "react";
import { formatMarks } from "@/components/format/scores";

interface Props {
  href?: string;
  /** Says which cell it is, to those who cannot see its row and column. */
  label: string;
  points: number | null;
  marks: number;
}

/** At full marks the tint is still light enough for the page's own ink, in both schemes. */
const FULL_TINT = 46;

export function HeatCell({ href, label, points, marks }: Props): ReactNode {
  const share = points === null || marks === 0 ? 0 : points / marks;
  const shown = points === null ? "Open" : formatMarks(Math.round(10 * points) / 10);
  const say = (figure: string): string =>
    `${label}: ${points === null ? shown : `${figure} of ${formatMarks(marks)} marks`}`;
  const Tag = href === undefined ? "span" : "a";
  return (
    <td className="heat" style={{ "--tint": `${Math.round(FULL_TINT * share)}%` } as object}>
      {/* Its name holds the figure as shown, for those who choose a link by saying it. */}
      <Tag href={href} title={say(formatMarks(points ?? 0))} aria-label={href && say(shown)}>
        {shown}
      </Tag>
    </td>
  );
}

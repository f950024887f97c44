import type { ReactNode } from "react";
import { hasParts } from "@/components/format/kind-words";
import { counted } from "@/components/format/quantities";
import { countedMarks } from "@/components/format/scores";
import { problemPath } from "@/components/paths";
import { RichText } from "@/components/text/rich-text";
import { Link } from "@/components/ui/link";
import type { KindId } from "@/lib/core/kinds/kind";
import type { ProblemList, SplitHeading } from "@/lib/operations/problems/problem-view";
import { TagLinks } from "./tag-links";

export function ProblemRows({
  kind,
  heading,
  problems,
}: {
  kind: KindId;
  heading: SplitHeading;
  problems: ProblemList["problems"];
}): ReactNode {
  return (
    <ol aria-label="Problems" className="panel divide-y">
      {problems.map(({ id, opening, subquestions, figures, marks, tags }) => (
        <li
          key={id}
          className="grid grid-cols-1 items-start gap-x-6 gap-y-1 px-3 py-2.5 lg:grid-cols-[13rem_minmax(0,1fr)]"
        >
          <div className="pt-0.5">
            <Link href={problemPath(heading, id)} className="link font-medium">
              {id}
            </Link>
            {hasParts(kind) && (
              <p className="mt-0.5 text-xs text-muted">
                {counted(subquestions, "part")} · {countedMarks(marks)}
                {figures > 0 && ` · ${counted(figures, "figure")}`}
              </p>
            )}
          </div>
          <div className="grid grid-cols-1 gap-y-1.5">
            <RichText text={opening} as="line" />
            <TagLinks heading={heading} tags={tags} />
          </div>
        </li>
      ))}
    </ol>
  );
}

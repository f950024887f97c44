import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { AnswerAtom } from "@/lib/core/judging/verdict";

const MOST_SHOWN = 100;
const ROW = "grid grid-cols-[1.25rem_minmax(0,1fr)_auto] items-baseline gap-x-2.5 py-1.5 wrap-anywhere";

/** Each gold atom with what in the answer matched it, and then what matched none. */
export function AtomLines({ gold, atoms }: { gold: string[]; atoms: AnswerAtom[] }): ReactNode {
  const matching = (number: number | null): AnswerAtom[] =>
    atoms.filter(({ matches }) => matches === number).slice(0, MOST_SHOWN);
  return (
    <ol aria-label="Atoms" className="divide-y">
      {gold.map((atom, at) => {
        const said = matching(at + 1);
        return (
          <li key={at} className={ROW}>
            <span className="rounded-xs bg-sunken text-center text-xs font-semibold text-muted">
              {at + 1}
            </span>
            <div>
              {atom}
              {said.length > 0 && (
                <p className="text-xs text-muted">
                  The answer says {said.map(({ text }) => `“${text}”`).join(" and ")}
                </p>
              )}
            </div>
            {said.length > 0 ? <Badge tone="good">Matched</Badge> : <Badge tone="bad">Missed</Badge>}
          </li>
        );
      })}
      {matching(null).map(({ text }, at) => (
        <li key={`extra-${at}`} className={ROW}>
          <span aria-hidden className="text-center text-xs text-muted">
            +
          </span>
          <div className="text-muted">The answer also says “{text}”</div>
          <Badge tone="bad">Unsupported</Badge>
        </li>
      ))}
    </ol>
  );
}

import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import type { SelfJudging } from "@/lib/operations/judging/self-judging";

export function SelfJudgingNotice({ pairs }: { pairs: SelfJudging[] }): ReactNode {
  if (pairs.length === 0) return null;
  return (
    <Notice tone="warn" title="A judge looks like a model under test">
      <ul className="break-words">
        {pairs.map(({ judge, model }) => (
          <li key={`${judge} ${model}`}>
            The judge <code>{judge}</code> marks <code>{model}</code>.
          </li>
        ))}
      </ul>
      Models tend to favour their own answers. A panel of three unrelated judges outvotes that.
    </Notice>
  );
}

import type { ReactNode } from "react";
import { problemPath } from "@/components/paths";
import { RichText } from "@/components/text/rich-text";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import type { SplitTags } from "@/lib/operations/benchmarks/list-split-tags";
import { assignTagsAction } from "./actions";

interface Props {
  slug: string;
  split: string;
  problem: SplitTags["problems"][number];
  names: ReadonlyMap<string, string | null>;
}

export function AssignmentForm({
  slug,
  split,
  problem: { problem_id: id, subquestions },
  names,
}: Props): ReactNode {
  const before = Object.fromEntries(
    subquestions.map(({ sub_id, tags }) => [`was.${sub_id}`, tags.join(", ")]),
  );
  const used = [...new Set(subquestions.flatMap(({ tags }) => tags))];
  return (
    <li>
      <details>
        <summary className="px-3 py-2 -outline-offset-2">
          <span className="mr-2 font-medium">{id}</span>{" "}
          <span className="text-muted">
            {used.map((tag) => names.get(tag) ?? tag).join(" · ") || "No tags"}
          </span>
        </summary>
        <ActionForm
          action={assignTagsAction}
          hidden={{ slug, split, ...before }}
          submit="Save tags"
          label={`Tags of ${id}`}
          variant="secondary"
          className="px-3 pt-1 pb-4"
          beside={<Link href={problemPath({ benchmark: slug, split }, id)}>Read the whole problem</Link>}
        >
          {subquestions.map(({ sub_id, question, tags }) => (
            <div key={sub_id} className="grid grid-cols-1 gap-x-6 gap-y-1 md:grid-cols-[16rem_minmax(0,1fr)]">
              <TextField
                name={`tags.${sub_id}`}
                label={sub_id}
                defaultValue={tags.join(", ")}
                autoComplete="off"
              />
              <RichText text={question} />
            </div>
          ))}
        </ActionForm>
      </details>
    </li>
  );
}

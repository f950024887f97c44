import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { ActionForm } from "@/components/ui/action-form";
import { EmptyState } from "@/components/ui/empty-state";
import { TextField } from "@/components/ui/fields";
import type { TagList } from "@/lib/operations/benchmarks/list-tags";
import { nameTagsAction } from "./actions";

export function NamesForm({ slug, tags, part }: TagList & { slug: string; part: string }): ReactNode {
  if (tags.length === 0)
    return <EmptyState title="No tags yet">Assign some below, then name them here.</EmptyState>;
  const before = Object.fromEntries(tags.map(({ tag, name }) => [`was.${tag}`, name ?? ""]));
  return (
    <ActionForm action={nameTagsAction} hidden={{ slug, ...before }} submit="Save names" label="Tag names">
      <div className="grid grid-cols-1 gap-x-6 gap-y-3 sm:grid-cols-2 lg:grid-cols-4">
        {tags.map(({ tag, name, subquestions }) => (
          <TextField
            key={tag}
            name={`names.${tag}`}
            label={
              <>
                {tag}{" "}
                <span className="ml-1 text-xs font-normal text-muted">{counted(subquestions, part)}</span>
              </>
            }
            defaultValue={name ?? ""}
            maxLength={100}
            autoComplete="off"
          />
        ))}
      </div>
    </ActionForm>
  );
}

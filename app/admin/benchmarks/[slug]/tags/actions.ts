"use server";

import { formAction } from "@/app/_web/form-action";
import { text } from "@/app/_web/read-form";
import { assignTags } from "@/lib/operations/benchmarks/assign-tags";
import { nameTags } from "@/lib/operations/benchmarks/name-tags";

/** The fields `<group>.<id>` that differ from their `was.<id>`, so that a colleague's edits to the rest survive. */
function edited(form: FormData, group: string): [id: string, value: string][] {
  return [...form.keys()]
    .filter((name) => name.startsWith(`${group}.`))
    .map((name): [string, string] => [name.slice(group.length + 1), text(form, name).trim()])
    .filter(([id, value]) => value !== text(form, `was.${id}`));
}

export const nameTagsAction = formAction(async (ctx, form) => {
  const names = Object.fromEntries(edited(form, "names").map(([tag, name]) => [tag, name || null]));
  await nameTags(ctx, text(form, "slug"), { names });
  return { message: "Names saved." };
});

export const assignTagsAction = formAction(async (ctx, form) => {
  const tags = edited(form, "tags").map(([subId, typed]) => [
    subId,
    typed.split(",").flatMap((tag) => tag.trim() || []),
  ]);
  await assignTags(ctx, text(form, "slug"), text(form, "split"), { tags: Object.fromEntries(tags) });
  return { message: "Tags saved." };
});

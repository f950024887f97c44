"use server";

import { formAction } from "@/app/_web/form-action";
import { checked, fileBytes, optionalText, text } from "@/app/_web/read-form";
import { counted } from "@/components/format/quantities";
import { deleteReported } from "@/lib/operations/reported/delete-reported";
import { hideReported } from "@/lib/operations/reported/hide-reported";
import { importReported } from "@/lib/operations/reported/import-reported";

export const importAction = formAction(async (ctx, form) => {
  const bytes = Buffer.from(await fileBytes(form, "file"));
  const [benchmark = "", split] = text(form, "benchmark").split("/");
  const source = {
    title: text(form, "title"),
    credit: text(form, "credit"),
    url: optionalText(form, "url"),
    mode: optionalText(form, "mode"),
    split,
  };
  const { rows, replaced, warnings } = await importReported(ctx, benchmark, source, bytes);
  const done = `Imported ${counted(rows, "row")}${replaced ? ", in place of the table with that title" : ""}.`;
  return { message: [done, ...warnings].join(" ") };
});

export const hideAction = formAction(async (ctx, form) => {
  await hideReported(ctx, text(form, "id"), { hidden: checked(form, "hidden") });
});

export const deleteAction = formAction(async (ctx, form) => {
  await deleteReported(ctx, text(form, "id"));
});

"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { formAction } from "@/app/_web/form-action";
import { checked, text } from "@/app/_web/read-form";
import { choicesQuery } from "@/components/vendor/choices-query";
import { preflightEndpoint } from "@/lib/operations/endpoints/preflight-endpoint";
import { submitAfterPreflight } from "@/lib/operations/runs/submit-after-preflight";
import { readRunRequest } from "./_parts/read-run-request";

/** The path is one form, so that what is submitted is what is on the screen. Its earlier buttons send `step`. */
export const submitAction = formAction(async (ctx, form) => {
  if (text(form, "step") === "preflight") await preflightEndpoint(ctx, text(form, "endpoint"));
  if (form.has("step")) redirect(`/submit?${choicesQuery(form)}`);

  const request = await readRunRequest(form);
  // Whatever comes of it, the page behind the form then shows the latest preflight and quota.
  refresh();
  const run = await submitAfterPreflight(ctx, request, { committed: checked(form, "commitment") });
  redirect(`/runs/${run.id}`);
});

"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { formAction } from "@/app/_web/form-action";
import { checked, list, optionalNumber, text } from "@/app/_web/read-form";
import { choicesQuery } from "@/components/vendor/choices-query";
import { readSplitValue } from "@/components/vendor/split-value";
import { preflightEndpoint } from "@/lib/operations/endpoints/preflight-endpoint";
import { submitAfterPreflight } from "@/lib/operations/runs/submit-after-preflight";

/** The path is one form, so that what is submitted is what is on the screen. Its earlier buttons send `step`. */
export const submitAction = formAction(async (ctx, form) => {
  const endpoint = text(form, "endpoint");
  if (text(form, "step") === "preflight") await preflightEndpoint(ctx, endpoint);
  if (form.has("step")) redirect(`/submit?${choicesQuery(form)}`);

  const request = {
    ...readSplitValue(text(form, "target")),
    endpoint,
    modes: list(form, "modes"),
    protocols: list(form, "protocols"),
    spending_cap: optionalNumber(form, "spending_cap"),
  };
  // Whatever comes of it, the page behind the form then shows the latest preflight and quota.
  refresh();
  const run = await submitAfterPreflight(ctx, request, { committed: checked(form, "commitment") });
  redirect(`/runs/${run.id}`);
});

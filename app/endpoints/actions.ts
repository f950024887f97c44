"use server";

import { redirect } from "next/navigation";
import { formAction } from "@/app/_web/form-action";
import { text } from "@/app/_web/read-form";
import { safeReturnPath } from "@/app/_web/return-path";
import { createEndpoint } from "@/lib/operations/endpoints/create-endpoint";
import { preflightEndpoint } from "@/lib/operations/endpoints/preflight-endpoint";
import { updateEndpoint } from "@/lib/operations/endpoints/update-endpoint";
import { readEndpointForm } from "./_parts/read-endpoint-form";

export const createEndpointAction = formAction(async (ctx, form) => {
  const { id } = await createEndpoint(ctx, readEndpointForm(ctx, form));
  const next = safeReturnPath(text(form, "next"));
  redirect(next === "/submit" ? `/submit?endpoint=${id}` : (next ?? `/endpoints/${id}`));
});

export const updateEndpointAction = formAction(async (ctx, form) => {
  const { revision } = await updateEndpoint(ctx, text(form, "id"), readEndpointForm(ctx, form));
  return { message: `Saved. New runs use revision ${revision}.` };
});

export const preflightAction = formAction(async (ctx, form) => {
  await preflightEndpoint(ctx, text(form, "id"));
});

export const deleteKeyAction = formAction(async (ctx, form) => {
  await updateEndpoint(ctx, text(form, "id"), { api_key: null });
});

export const deleteHeadersAction = formAction(async (ctx, form) => {
  await updateEndpoint(ctx, text(form, "id"), { headers: {} });
});

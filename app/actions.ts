"use server";

import { redirect } from "next/navigation";
import { formAction } from "@/app/_web/form-action";
import { installExample } from "@/lib/operations/examples/install-example";

export const installExampleAction = formAction(async (ctx) => {
  const { benchmark } = await installExample(ctx);
  redirect(`/benchmarks/${benchmark}`);
});

import { refresh } from "next/cache";
import { unstable_rethrow } from "next/navigation";
import type { FormAction, FormResult, FormState } from "@/components/ui/form-state";
import { isArgusError } from "@/lib/core/argus-error";
import type { Context } from "@/lib/operations/context";
import { concealError } from "./conceal-error";
import { pageContext } from "./page-context";

/** A field with such a name is never sent back to the browser. */
const SECRET_NAME = /(password|secret|token|key)$/i;

function typedValues(form: FormData): Record<string, string[]> {
  const values = new Map<string, string[]>();
  for (const [name, value] of form) {
    if (typeof value !== "string" || name.startsWith("$") || SECRET_NAME.test(name)) continue;
    const list = values.get(name) ?? [];
    list.push(value);
    values.set(name, list);
  }
  return Object.fromEntries(values);
}

function failure(error: unknown, form: FormData): FormState {
  const failed = { status: "failed", values: typedValues(form) } as const;
  if (!isArgusError(error)) {
    const { digest } = concealError(error);
    const message = `Something went wrong on our side. Try again, or quote ${digest} to a maintainer.`;
    return { ...failed, message, errors: [] };
  }
  if (error.code === "unauthenticated") {
    return {
      ...failed,
      message: "You are signed out. Sign in from another tab, then try again.",
      errors: [],
    };
  }
  return { ...failed, message: error.message, errors: error.errors };
}

/**
 * Makes a server action for `ActionForm`. The handler reads the form, calls one operation, and either
 * redirects or returns what to show, in which case the page is rendered afresh.
 */
export function formAction(
  handler: (ctx: Context, form: FormData) => Promise<FormResult | void>,
): FormAction {
  return async (_previous, sent) => {
    const form = sent instanceof FormData ? sent : new FormData();
    try {
      const result = await handler(await pageContext(), form);
      refresh();
      return { status: "done", message: result?.message, secret: result?.secret };
    } catch (error) {
      unstable_rethrow(error);
      return failure(error, form);
    }
  };
}

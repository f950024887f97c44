import type { FieldError } from "@/lib/core/argus-error";

/** What an action shows when it succeeds without redirecting. */
export interface FormResult {
  message?: string;
  /** Shown this once, with a button to copy it. */
  secret?: { label: string; value: string };
}

export type FormState =
  | { status: "idle" }
  | ({ status: "done" } & FormResult)
  | { status: "failed"; message: string; errors: FieldError[]; values: Record<string, string[]> };

export type FormAction = (previous: FormState, form: FormData) => Promise<FormState>;

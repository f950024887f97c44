"use client";

import { createContext, useContext, useId } from "react";
import type { FormState } from "./form-state";

export const FormContext = createContext<FormState>({ status: "idle" });

export interface FieldState {
  id: string;
  error: string | undefined;
  /** What was sent under this name, after a failure: a browser with no script has lost it. */
  sent: string[] | undefined;
}

export function useField(name: string): FieldState {
  const state = useContext(FormContext);
  const id = useId();
  if (state.status !== "failed") return { id, error: undefined, sent: undefined };
  const error = state.errors.find(({ field }) => field === name || field.startsWith(`${name}.`));
  return { id, error: error?.message, sent: state.values[name] ?? [] };
}

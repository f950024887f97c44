import { optionalText, text } from "@/app/_web/read-form";

/** What `NewAccountFields` sends. */
export function readNewAccount(form: FormData): Record<string, string | undefined> {
  return { email: text(form, "email"), password: text(form, "password"), name: optionalText(form, "name") };
}

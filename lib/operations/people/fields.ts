import { z } from "zod";
import { label } from "@/lib/operations/parse-input";
import { organizationSlug } from "./organization-slug";

export const MIN_PASSWORD_LENGTH = 8;

export const emailField = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, "must be at most 254 characters long")
  .regex(z.regexes.html5Email, "must be an address such as name@example.com");

/** Length is the only rule, as NIST SP 800-63B advises. */
export const passwordField = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `must be at least ${MIN_PASSWORD_LENGTH} characters long`)
  .max(256, "must be at most 256 characters long");

export const nameField = label(80);

export const organizationField = label(80).refine(
  (name) => name === "" || organizationSlug(name) !== "",
  "must hold a letter or a digit",
);

export const roleField = z.enum(["vendor", "maintainer"], "must be vendor or maintainer");

/** What a person is called until they say otherwise. */
export function nameFromEmail(email: string): string {
  return email.slice(0, email.lastIndexOf("@")).slice(0, 80);
}

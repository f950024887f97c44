import type { ReactNode } from "react";
import { PasswordField, TextField } from "@/components/ui/fields";
import { MIN_PASSWORD_LENGTH } from "@/lib/operations/people/fields";

export function NewPasswordField({
  name = "password",
  label = "Password",
}: {
  name?: string;
  label?: string;
}): ReactNode {
  return (
    <PasswordField
      name={name}
      label={label}
      hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
      autoComplete="new-password"
      required
    />
  );
}

export function NewAccountFields(): ReactNode {
  return (
    <>
      <TextField
        name="email"
        label="Email"
        type="email"
        autoComplete="username"
        hint="You sign in with it. This site sends no mail."
        required
      />
      <NewPasswordField />
      <TextField name="name" label="Your name (optional)" autoComplete="name" />
    </>
  );
}

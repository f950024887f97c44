import type { ReactNode } from "react";
import { signInWithProviderAction } from "@/app/(people)/sign-in/actions";
import type { SignInProvider } from "@/app/_web/sign-in-providers";
import { ActionForm } from "@/components/ui/action-form";

export function ProviderButtons({
  providers,
  next,
}: {
  providers: SignInProvider[];
  next: string;
}): ReactNode {
  if (providers.length === 0) return null;
  return (
    <div className="space-y-2 border-t pt-4">
      {providers.map(({ id, name }) => (
        <ActionForm
          key={id}
          action={signInWithProviderAction}
          hidden={{ provider: id, next }}
          submit={`Continue with ${name}`}
          variant="secondary"
          className="[&_button]:w-full"
        />
      ))}
    </div>
  );
}

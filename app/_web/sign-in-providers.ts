import type { Site } from "@/lib/operations/context";

export interface SignInProvider {
  /** As in the callback URL. */
  id: "github" | "oidc";
  name: string;
  /** What its identities are stored under. */
  key: string;
}

export function signInProviders({ settings: { github, oidc } }: Site): SignInProvider[] {
  return [
    ...(github ? [{ id: "github", name: "GitHub", key: "github" } as const] : []),
    ...(oidc ? [{ id: "oidc", name: oidc.name, key: oidc.issuer } as const] : []),
  ];
}

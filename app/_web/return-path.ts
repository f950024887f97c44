const BASE = "http://site.invalid";

/** A path on this site, or null: a link to our sign-in page must not be able to end on somebody else's. */
export function safeReturnPath(value: unknown): string | null {
  if (typeof value !== "string" || !value.startsWith("/") || !URL.canParse(value, BASE)) return null;
  const { origin, pathname, search, hash } = new URL(value, BASE);
  return origin === BASE && !pathname.startsWith("//") ? pathname + search + hash : null;
}

export function signInPath(returnTo: string | null): string {
  const next = safeReturnPath(returnTo);
  return next === null ? "/sign-in" : `/sign-in?${new URLSearchParams({ next })}`;
}

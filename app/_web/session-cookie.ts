import { decode, encode } from "next-auth/jwt";
import { cookies } from "next/headers";
import type { Site } from "@/lib/operations/context";
import { currentSite } from "@/lib/operations/current-site";
import { sessionClaimsSchema, type SessionClaims } from "@/lib/operations/people/authenticate-session";
import { SESSION_COOKIE } from "./conventions";

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

interface SessionCookie {
  name: string;
  options: { httpOnly: true; sameSite: "lax"; path: "/"; secure: boolean };
}

/** Follows the public URL and not the request, which a proxy that ends TLS makes look like plain HTTP. */
export function sessionCookie(site: Site): SessionCookie {
  const secure = /^https:/i.test(site.settings.publicUrl);
  return {
    name: secure ? `__Host-${SESSION_COOKIE}` : SESSION_COOKIE,
    options: { httpOnly: true, sameSite: "lax", path: "/", secure },
  };
}

/** What next-auth's cookie claims. Only `authenticateSession` can say whether it still holds. */
export async function readSession(): Promise<SessionClaims | null> {
  const jar = await cookies();
  const site = currentSite();
  const { name } = sessionCookie(site);
  const token = jar.get(name)?.value;
  if (!token) return null;
  const payload = await decode({ token, secret: site.secrets.sessionSecrets, salt: name }).catch(() => null);
  return sessionClaimsSchema.safeParse(payload).data ?? null;
}

/** Writes next-auth's cookie for claims that an operation has just vouched for, as after signing up. */
export async function startSession(claims: SessionClaims): Promise<void> {
  const site = currentSite();
  const { name, options } = sessionCookie(site);
  const secret = site.secrets.sessionSecrets;
  const token = await encode({ token: { ...claims }, secret, salt: name, maxAge: SESSION_SECONDS });
  (await cookies()).set(name, token, { ...options, maxAge: SESSION_SECONDS });
}

import { getToken } from "next-auth/jwt";
import { sessionCookie } from "@/app/_web/session-cookie";
import { ArgusError } from "@/lib/core/argus-error";
import { VISITOR, type Actor, type Site } from "@/lib/operations/context";
import { authenticateSession, sessionClaimsSchema } from "@/lib/operations/people/authenticate-session";

/** A browser states the page's origin on every request that is not a GET, and no page can change it. */
function fromOwnPage(site: Site, { headers }: Request): boolean {
  const origin = headers.get("origin") ?? "";
  if (!URL.canParse(origin)) return false;
  return origin === new URL(site.settings.publicUrl).origin || new URL(origin).host === headers.get("host");
}

/** For the few routes that the site's own pages call, because a server action could not do the work. */
export async function sessionActor(site: Site, request: Request): Promise<Actor> {
  const { name } = sessionCookie(site);
  const payload = await getToken({
    req: request,
    cookieName: name,
    salt: name,
    secret: site.secrets.sessionSecrets,
  });
  const claims = sessionClaimsSchema.safeParse(payload).data;
  if (claims === undefined) return VISITOR;
  if (!fromOwnPage(site, request))
    throw new ArgusError("forbidden", "A session works only from this site's own pages. Send an API token.");
  return (await authenticateSession(site, claims))?.member ?? VISITOR;
}

import { cache } from "react";
import { VISITOR, type Context } from "@/lib/operations/context";
import { currentSite } from "@/lib/operations/current-site";
import { authenticateSession, type Viewer } from "@/lib/operations/people/authenticate-session";
import { concealError } from "./conceal-error";
import { readSession } from "./session-cookie";

/** Read from the database once a request, and not at all for a visitor. */
export const currentViewer = cache(async (): Promise<Viewer | null> => {
  const claims = await readSession();
  if (claims === null) return null;
  return authenticateSession(currentSite(), claims).catch((error: unknown) => {
    throw concealError(error);
  });
});

export async function pageContext(): Promise<Context> {
  const viewer = await currentViewer();
  return { ...currentSite(), actor: viewer?.member ?? VISITOR };
}

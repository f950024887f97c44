import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { requireOperator } from "@/lib/operations/permissions";
import { changePeople, maintainerCanSignIn } from "./change-people";
import { issueLink } from "./one-time-links";

/**
 * The URL that makes the first maintainer, or null once one can sign in. Earlier links stay good until
 * one is used, since several web processes may each print their own.
 */
export async function createSetupLink(ctx: Context): Promise<string | null> {
  requireOperator(ctx.actor);
  return changePeople(ctx, async (tx) => {
    if (await maintainerCanSignIn(tx)) return null;
    const { url } = await issueLink(ctx, tx, "setup", null);
    await audit(tx, ctx.actor, "site.issue_setup_link", "site");
    return url;
  });
}

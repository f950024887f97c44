import { withSite } from "@/cli/with-site";
import { OPERATOR } from "@/lib/operations/context";
import { issueOperatorToken } from "@/lib/operations/people/issue-operator-token";
import type { Settings } from "@/lib/platform/settings";

export async function token(
  settings: Settings,
  input: { email: string; role: string; org: string },
): Promise<void> {
  const issued = await withSite(settings, (site) => issueOperatorToken({ ...site, actor: OPERATOR }, input));
  for (const warning of issued.warnings) console.error(`Warning: ${warning}`);
  console.log(issued.token);
}

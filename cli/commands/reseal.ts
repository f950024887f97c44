import { withSite } from "@/cli/with-site";
import { ArgusError } from "@/lib/core/argus-error";
import { OPERATOR } from "@/lib/operations/context";
import { resealSecrets } from "@/lib/operations/secrets/reseal-secrets";
import type { Settings } from "@/lib/platform/settings";

export async function reseal(settings: Settings): Promise<void> {
  const { resealed, current, remaining } = await withSite(settings, (site) =>
    resealSecrets({ ...site, actor: OPERATOR }),
  );
  console.log(`Resealed: ${resealed}. Under ARGUS_SECRET now: ${current} of ${current + remaining.length}.`);
  if (remaining.length === 0) return console.log("No stored key needs ARGUS_PREVIOUS_SECRET.");
  throw new ArgusError(
    "conflict",
    `These are under another secret, and were left as they are: ${remaining.join("; ")}. Set ARGUS_PREVIOUS_SECRET to that secret and run this again, or have their owners enter them again.`,
  );
}

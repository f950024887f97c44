import { audit } from "@/lib/operations/audit";
import type { Context } from "@/lib/operations/context";
import { requireOperator } from "@/lib/operations/permissions";
import { sealedValues } from "./sealed-values";

export interface ResealReport {
  resealed: number;
  /** Those that are under ARGUS_SECRET now, the resealed included. */
  current: number;
  /** Those that still need another secret. They are left as they were. */
  remaining: string[];
}

/** Safe while the site runs, and safe to repeat. */
export async function resealSecrets({ db, secrets, actor }: Context): Promise<ResealReport> {
  requireOperator(actor);
  const resealed = await db.$transaction(async (tx) => {
    let count = 0;
    for (const { sealed, owner, replace } of await sealedValues(tx)) {
      const plain = secrets.isCurrent(sealed, owner) ? null : secrets.unseal(sealed, owner);
      if (plain !== null) count += (await replace(tx, secrets.seal(plain, owner))).count;
    }
    if (count > 0) await audit(tx, actor, "site.reseal", "site", { resealed: count });
    return count;
  });
  // Read afresh: a process with the old settings may have written in the meantime.
  const values = await sealedValues(db);
  const remaining = values.filter(({ sealed, owner }) => !secrets.isCurrent(sealed, owner));
  return {
    resealed,
    current: values.length - remaining.length,
    remaining: remaining.map(({ label }) => label),
  };
}

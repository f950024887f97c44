import type { Site } from "@/lib/operations/context";
import { sealedValues } from "@/lib/operations/secrets/sealed-values";

/** More than none means that this process has the wrong ARGUS_SECRET, or that the right one was lost. */
export async function countUnreadableKeys({ db, secrets }: Site): Promise<number> {
  return (await sealedValues(db)).filter(({ sealed, owner }) => secrets.unseal(sealed, owner) === null)
    .length;
}

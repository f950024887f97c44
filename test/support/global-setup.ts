import { ensureBuilt } from "@/scripts/build/ensure-built.mjs";

/** So that `npx vitest` works as well as `npm test`. */
export default async function setup() {
  await ensureBuilt(["client", "database", "rdkit"]);
}

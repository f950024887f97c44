import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureBuilt } from "@/scripts/build/ensure-built.mjs";

export default async function setup() {
  // So that `npx vitest` works as well as `npm test`.
  await ensureBuilt(["client", "database", "rdkit"]);
  // Here, or each test process would make its own. It needs the packages that may just have been installed.
  await (await import("./database")).ensureTemplate();
  const folder = await mkdtemp(join(tmpdir(), "argus-kept-"));
  process.env.ARGUS_TEST_KEPT_DATABASES = folder;
  return () => rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

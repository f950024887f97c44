/** `npm run release:fixture`: backs up a small site made from the shipped examples, and records what it served. */
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lazySimulator } from "@/cli/lazy-simulator";
import { installExample } from "@/lib/operations/examples/install-example";
import { signUp } from "@/lib/operations/people/sign-up";
import { findPackageRoot } from "@/lib/platform/package-root";
import { until } from "@/test/support/api-client";
import { backUp } from "@/test/support/backups";
import { EXAMPLES_DIR } from "@/test/support/example-pack";
import { boardsAreRanked, recordSite } from "@/test/support/record-site";
import { startTestSite, TEST_SECRET } from "@/test/support/site";
import { currentReleaseFolder } from "./release-folders";

const RUNS_PER_SPLIT = 2;
const PROBLEMS = 3;
const ITEMS_OF_EACH_RUN = 4;
const ACCOUNT = { email: "vendor@example.com", password: "a password for the fixture" };

/** A package root whose examples have fewer problems where figures make them large. */
function smallExamples(): string {
  const root = mkdtempSync(join(tmpdir(), "argus-fixture-"));
  cpSync(EXAMPLES_DIR, join(root, "examples"), { recursive: true });
  for (const split of ["dev", "test"]) {
    const dataset = join(root, "examples", "chemistry", split, "dataset.jsonl");
    writeFileSync(dataset, readFileSync(dataset, "utf8").split("\n").slice(0, PROBLEMS).join("\n"));
  }
  return root;
}

const packageRoot = smallExamples();
const site = await startTestSite({ simulatorPort: lazySimulator(findPackageRoot()) });
try {
  const { maintainer, visitor, operator } = site;
  await installExample({ ...operator, settings: { ...operator.settings, packageRoot } }, RUNS_PER_SPLIT);
  await signUp(visitor.ctx, "127.0.0.1", { ...ACCOUNT, organization: "Example Lab" });
  const keyed = {
    name: "Keyed",
    api: "openai_chat",
    base_url: "http://127.0.0.1/v1",
    model: "keyed",
  };
  await maintainer.post("/endpoints", { ...keyed, api_key: "not-a-real-key" });
  const { runs } = await maintainer.get("/runs");
  for (const { id } of runs) await maintainer.waitFor(id);
  await until(() => boardsAreRanked(site.site));

  const expected = {
    secret: TEST_SECRET,
    account: ACCOUNT,
    token: maintainer.token,
    stored_keys: 1,
    readings: await recordSite(maintainer, ITEMS_OF_EACH_RUN),
  };
  const folder = currentReleaseFolder();
  rmSync(join(folder, "backup.zip"), { force: true });
  const { bytes } = await backUp(operator.settings.databaseUrl, join(folder, "backup.zip"));
  writeFileSync(join(folder, "expected.json"), `${JSON.stringify(expected)}\n`);
  const benchmarks = [...new Set(runs.map(({ benchmark }) => benchmark))].join(", ");
  console.log(`Wrote ${folder}: ${runs.length} runs on ${benchmarks}, in ${bytes} bytes.`);
} finally {
  await site.close();
  rmSync(packageRoot, { recursive: true });
}

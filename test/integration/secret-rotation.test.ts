import { expect, test } from "vitest";
import { createEndpoint } from "@/lib/operations/endpoints/create-endpoint";
import { preflightEndpoint } from "@/lib/operations/endpoints/preflight-endpoint";
import { createSecrets } from "@/lib/platform/secrets";
import { startSimulator } from "@/simulator/start-simulator";
import { runCli } from "@/test/support/cli";
import { createTestDatabase } from "@/test/support/database";
import { startTestSite, TEST_SECRET } from "@/test/support/site";

const OLD = "the secret that is being retired";

test("the secret is changed under a running site, and no key is lost", async ({ onTestFinished }) => {
  const database = await createTestDatabase();
  const simulator = await startSimulator({ models: { model: () => "Yes." }, record: true });
  const { site, maintainer, close } = await startTestSite({
    database,
    workers: 0,
    environment: { ARGUS_PREVIOUS_SECRET: OLD },
  });
  onTestFinished(() => close().then(simulator.close).then(database.close));

  const [before, after] = [OLD, TEST_SECRET].map((root) => ({
    ...maintainer.ctx,
    secrets: createSecrets(root),
  }));
  const { id } = await createEndpoint(before, {
    ...{
      name: "Model",
      api: "openai_chat",
      base_url: simulator.baseUrl("openai_chat"),
      model: "model",
      vision: false,
    },
    ...{ api_key: "sk-kept-0123456789", headers: { "x-team": "kept too" } },
  });
  const { organizationId } = maintainer.actor;
  const sealedSecret = before.secrets.seal("signing", "hook");
  await site.db.webhook.create({
    data: { id: "hook", organizationId, url: simulator.baseUrl("openai_chat"), sealedSecret },
  });

  async function expectKeySent(ctx) {
    const seen = simulator.requests.length;
    await preflightEndpoint(ctx, id);
    expect(simulator.requests[seen].headers).toMatchObject({
      authorization: "Bearer sk-kept-0123456789",
      "x-team": "kept too",
    });
  }
  await expectKeySent(maintainer.ctx);

  const settings = {
    DATABASE_URL: database.databaseUrl,
    REDIS_URL: database.redisUrl ?? "",
    ARGUS_SECRET: TEST_SECRET,
  };
  expect(
    await runCli(["reseal"], { ...settings, ARGUS_PREVIOUS_SECRET: "a mistyped old secret" }),
  ).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("0 of 3"),
    stderr: expect.stringContaining(`the key of endpoint ${id}`),
  });
  expect(await runCli(["reseal"], { ...settings, ARGUS_PREVIOUS_SECRET: OLD })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("3 of 3"),
  });

  await expectKeySent(after);
  const hook = await site.db.webhook.findUnique({ where: { id: "hook" } });
  expect([after, before].map(({ secrets }) => secrets.unseal(hook.sealedSecret, "hook"))).toEqual([
    "signing",
    null,
  ]);

  // A new sealed column needs a place in `sealedValues`, and a value in this test.
  const { rows } = await site.pool.query(
    `SELECT column_name FROM information_schema.columns WHERE table_schema = 'public' AND column_name LIKE 'sealed%' ORDER BY 1`,
  );
  expect(rows.map((row) => row.column_name)).toEqual(["sealedHeaders", "sealedKey", "sealedSecret"]);
});

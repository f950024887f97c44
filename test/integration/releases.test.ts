import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { signIn } from "@/lib/operations/people/sign-in";
import { breakingChanges } from "@/scripts/openapi/breaking-changes";
import { currentOpenApi } from "@/scripts/openapi/current-openapi";
import { releaseFolders } from "@/test/releases/release-folders";
import { apiClient } from "@/test/support/api-client";
import { restore } from "@/test/support/backups";
import { createTestDatabase } from "@/test/support/database";
import { startTestSite } from "@/test/support/site";

describe.each(releaseFolders())("release %s", (_, folder) => {
  const read = (name) => JSON.parse(readFileSync(join(folder, name), "utf8"));

  test("no program written for its API is broken", async () => {
    expect(breakingChanges(read("openapi.json"), await currentOpenApi())).toEqual([]);
  });

  test("its backup restores, with the same boards, transcripts, sign-in and keys", async ({
    onTestFinished,
  }) => {
    const { secret, account, token, stored_keys, readings } = read("expected.json");
    const database = await createTestDatabase();
    onTestFinished(() => database.close());
    const { keys } = await restore(database.databaseUrl, join(folder, "backup.zip"), {
      previousSecret: secret,
    });
    expect(keys).toMatchObject({ current: stored_keys, remaining: [] });

    const site = await startTestSite({ database, workers: 0 });
    onTestFinished(() => site.close());
    await expect(signIn(site.visitor.ctx, "127.0.0.1", account)).resolves.toHaveProperty("userId");
    expect(Object.keys(readings).filter((path) => path.includes("/leaderboard"))).not.toEqual([]);
    for (const [path, reply] of Object.entries(readings)) {
      // Fields may be added to a reply, but none changed or lost.
      expect(await apiClient(site.url, token).get(path), path).toMatchObject(reply);
    }
  }, 180_000);
});

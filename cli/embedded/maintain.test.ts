import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createDataDir } from "@/test/support/database";
import { maintain } from "./maintain";
import { openPglite } from "./open-pglite";
import { Session } from "./session";

test("maintenance gives back the space of deleted rows", async ({ onTestFinished }) => {
  const dataDir = await createDataDir();
  const database = await openPglite(join(dataDir, "database"));
  onTestFinished(async () => {
    await database.close();
    rmSync(dataDir, { recursive: true });
  });
  const session = new Session(database);
  await session.query("CREATE TABLE jobs AS SELECT generate_series(1, 5000) AS n");
  await session.query("DELETE FROM jobs");
  expect(await session.query("SELECT pg_relation_size('jobs')")).not.toEqual(["0"]);
  await maintain(session);
  expect(await session.query("SELECT pg_relation_size('jobs')")).toEqual(["0"]);
});

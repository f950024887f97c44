import { afterAll, beforeAll } from "vitest";
import { OPERATOR, type Context } from "@/lib/operations/context";
import { openSite } from "@/lib/operations/open-site";
import { readSettings } from "@/lib/platform/settings";
import { createTestDatabase } from "./database";

/** The operator on a fresh database with no worker, filled in before the file's first test. */
export function operatorContext(): Context {
  const ctx = {} as Context;
  beforeAll(async () => {
    const { databaseUrl, redisUrl, close } = await createTestDatabase();
    const site = openSite({ ...readSettings({}), databaseUrl, redisUrl, secret: "s".repeat(48) });
    Object.assign(ctx, site, { actor: OPERATOR, close: () => site.close().then(close) });
  });
  afterAll(() => ctx.close());
  return ctx;
}

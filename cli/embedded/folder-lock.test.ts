import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { afterEach, beforeEach, expect, test } from "vitest";
import { spawnProgram } from "@/test/support/cli";
import { tryLock } from "./folder-lock";

let folder;
beforeEach(() => void (folder = mkdtempSync("/tmp/argus-lock-")));
afterEach(() => rmSync(folder, { recursive: true }));

test("of many who try at once exactly one gets the lock, and frees it", async () => {
  for (let round = 0; round < 10; round++) {
    const locks = await Promise.all(Array.from({ length: 8 }, () => tryLock(folder, "site")));
    const held = locks.filter(Boolean);
    expect(held).toHaveLength(1);
    await held[0].release();
    expect(readdirSync(folder)).toEqual([]);
  }
});

test("a frozen holder keeps the lock, and a killed one does not", async ({ onTestFinished }) => {
  const script = `
    const { tryLock } = await import("./folder-lock.ts");
    if (await tryLock(process.argv[1], "site")) console.log("held");
    setInterval(() => {}, 1000);`;
  const args = ["--import=tsx", "--input-type=module", "-e", script, folder];
  const holder = spawnProgram(process.execPath, args, {}, import.meta.dirname);
  onTestFinished(() => holder.destroy());
  await holder.waitFor(/held/);
  holder.kill("SIGSTOP");
  expect(await tryLock(folder, "site")).toBeNull();

  await holder.kill("SIGKILL");
  const lock = await tryLock(folder, "site");
  await lock.release();
  expect(readdirSync(folder)).toEqual([]);
});

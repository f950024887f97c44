import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findPackageRoot } from "@/lib/platform/package-root";
import { spawnProgram } from "@/test/support/cli";
import { freePort } from "@/test/support/free-port";

async function npm(args, cwd) {
  const { code, stderr } = await spawnProgram("npm", args, {}, cwd).exited;
  expect(code, stderr).toBe(0);
}

test(
  "installed from its tarball, it runs the example with no build step",
  { timeout: 600_000 },
  async (context) => {
    const folder = mkdtempSync(join(tmpdir(), "argus-tarball-"));
    context.onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
    await npm(["pack", "--pack-destination", folder], findPackageRoot());
    const [tarball] = readdirSync(folder);
    writeFileSync(join(folder, "package.json"), "{}");
    await npm(["install", "--prefer-offline", "--no-audit", "--no-fund", `./${tarball}`], folder);

    const origin = `http://127.0.0.1:${await freePort()}`;
    const demo = spawnProgram("npx", ["--no", "argusboard", "demo"], { PORT: new URL(origin).port }, folder);
    context.onTestFinished(() => demo.ctrlC());
    await demo.waitFor(/is ready/);
    expect(demo.output.stderr).not.toMatch(/Building|Installing/);

    const board = async () => (await fetch(origin)).text();
    await expect.poll(board, { timeout: 120_000, interval: 500 }).toMatch(/href="\/runs\//);
    const page = await board();
    for (const link of [/(?<=href=")\/runs\/[^"]+/, /\/_next\/static\/[^"]+\.css/]) {
      expect((await fetch(`${origin}${link.exec(page)[0]}`)).status).toBe(200);
    }

    // npx does not pass SIGTERM on, as a service manager would need.
    await demo.kill("SIGTERM");
    await expect(fetch(origin)).rejects.toThrow();
  },
);

import { expect, type Page } from "@playwright/test";
import { startSimulator } from "@/simulator/start-simulator";
import { problemRow, splitFiles, zipBytes } from "@/test/support/pack-contents";
import { scriptedJudge, scriptedModel } from "@/test/support/scripted";
import { press } from "./people";

export const PROVIDER_KEY = "sk-browser-0123456789";

/** A provider that asks for a key. Its `model` earns three quarters of every mark. */
export function startProvider() {
  return startSimulator({
    apiKey: PROVIDER_KEY,
    record: true,
    models: { model: scriptedModel(0.75), judge: scriptedJudge() },
  });
}

/** A zip of one held-out split, `test`, of two problems with two subquestions each. */
export async function smallPack(): Promise<Buffer> {
  return zipBytes(await splitFiles([problemRow("P1"), problemRow("P2")], "test/"));
}

export async function fillFields(page: Page, fields: Record<string, string>) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
}

/** Presses Submit run, and gives the new run's id. */
export async function submitRun(page: Page): Promise<string> {
  await press(page, "Submit run");
  await page.waitForURL(/\/runs\/[\w-]+$/);
  return page.url().split("/").at(-1);
}

/** For a maintainer's page: waits for the run to reach the inbox's review tray, and publishes it. */
export async function publishFromInbox(page: Page, siteUrl: string, name: string) {
  const entry = page.getByRole("list", { name: "Awaiting review" }).getByRole("link", { name });
  await expect(async () => {
    await page.goto(`${siteUrl}/admin`);
    await expect(entry).toBeVisible({ timeout: 300 });
  }).toPass();
  await entry.click();
  await press(page, "Publish");
  await expect(page.getByText("The run is on the board.")).toBeVisible();
}

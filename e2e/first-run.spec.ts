import { expect, test } from "./support/fixtures";
import { press, signInAsMaintainer } from "./support/people";
import {
  fillFields,
  PROVIDER_KEY,
  publishFromInbox,
  smallPack,
  startProvider,
  submitRun,
} from "./support/vendor";

test("from the first-run link to an entry on the public board", async ({ startOwnSite, newPage }) => {
  const site = await startOwnSite();
  const provider = await startProvider();
  const page = await newPage();
  try {
    await signInAsMaintainer(page, site);

    for (const [name, model] of [
      ["The judge", "judge"],
      ["First model", "model"],
    ]) {
      await page.goto(`${site.url}/endpoints/new`);
      await fillFields(page, {
        Name: name,
        "Base URL": provider.baseUrl(),
        "Model id": model,
        "API key": PROVIDER_KEY,
      });
      await press(page, "Register endpoint");
      await expect(page.getByRole("heading", { level: 1, name })).toBeVisible();
    }

    await page.goto(`${site.url}/admin/benchmarks`);
    await page
      .getByLabel("Pack", { exact: true })
      .setInputFiles({ name: "pack.zip", mimeType: "application/zip", buffer: await smallPack() });
    await page.getByLabel("Benchmark", { exact: true }).fill("first");
    await press(page, "Check the pack");
    await press(page, "Import");
    await page.getByRole("link", { name: /^Set up/ }).click();
    await page.getByRole("checkbox", { name: "The judge" }).check();
    await press(page, "Save judge and reader");
    await expect(page.getByText("No run can be submitted until a judge is set.")).toBeHidden();

    await page.getByRole("link", { name: "Submit", exact: true }).click();
    await expect(page.getByLabel("Model to run").locator(":checked")).toHaveText("First model (model)");
    await submitRun(page);
    await publishFromInbox(page, site.url, "First model");

    const visitor = await newPage();
    await visitor.goto(site.url);
    const entry = visitor.getByRole("row", { name: /First model/ }).first();
    await expect(entry).toContainText("75.0");
    await expect(entry).toContainText("Simulated");
  } finally {
    await provider.close();
  }
});

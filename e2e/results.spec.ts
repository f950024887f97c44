import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startSimulator } from "@/simulator/start-simulator";
import { apiClient } from "@/test/support/api-client";
import { problemRow, splitFiles, zipBytes } from "@/test/support/pack-contents";
import {
  appointGraders,
  askedIds,
  register,
  scriptedJudge,
  scriptedModel,
  scriptedReader,
} from "@/test/support/scripted";
import { expect, test } from "./support/fixtures";
import { createToken, press, pressAndConfirm, signUp } from "./support/people";
import { reviewPage } from "./support/screenshots";

const HOSTILE = String.raw`$\ce{NaCl -> Na+ + Cl-}$ [N+](=O) ![x](https://example.com/x.png) <img src=x onerror=alert(1)>`;

/** Half marks on whole problems, three quarters step by step, and full marks after a correct result. */
const stepwise = scriptedModel(({ whole, gold }) => (whole ? 0.5 : gold ? 1 : 0.75));
const models = {
  judge: scriptedJudge(),
  reader: scriptedReader,
  able: (request) => `${stepwise(request)}\n\n${HOSTILE}`,
  uneven: scriptedModel(({ subId }) => (/^R[135]/.test(subId) ? 1 : 0)),
  troubled(request) {
    if (request.headers.authorization !== "Bearer new") return { fault: "unauthorized" };
    return askedIds(request).includes("R6-1") ? { fault: "http", status: 400 } : stepwise(request);
  },
};

let simulator, maintainer;
const request = (endpoint, fields = {}) => ({
  benchmark: "results",
  split: "dev",
  endpoint,
  modes: ["text"],
  protocols: ["full_problem"],
  ...fields,
});

test.beforeAll(async ({ site }) => {
  simulator = await startSimulator({ models });
  const folder = await mkdtemp(join(tmpdir(), "argus-results-"));
  const rows = [1, 2, 3, 4, 5, 6].map((n) => problemRow(`R${n}`));
  await writeFile(join(folder, "pack.zip"), await zipBytes(await splitFiles(rows, "dev/")));
  await site.command("import", join(folder, "pack.zip"), "--benchmark", "results");
  await rm(folder, { recursive: true });
  maintainer = apiClient(site.url, await site.token("maintainer"));
  await appointGraders(maintainer, simulator, "results");
});
test.afterAll(() => simulator.close());

test("a vendor sees a run through a dead key, a spending cap and a stuck item", async ({ page, site }) => {
  await signUp(page, site);
  const vendor = apiClient(site.url, await createToken(page, site));
  const prices = { input_price: 1000, output_price: 1000, max_concurrency: 1 };
  const endpoint = await register(vendor, simulator, "troubled", { api_key: "old", ...prices });
  const { id } = await vendor.post("/runs", request(endpoint, { spending_cap: 0.2 }));

  await page.goto(`/runs/${id}`);
  await expect(page.getByText("Waiting for a maintainer to admit it")).toBeVisible();
  await maintainer.post(`/runs/${id}/admit`, {});
  await expect(page.getByText("Paused: the model's endpoint is at fault")).toBeVisible();
  await expect(page.getByText("Forfeit stuck items")).toBeHidden();
  await reviewPage(page, "run-paused");
  await page.getByLabel("New API key").fill("new");
  await press(page, "Resume");

  await expect(page.getByText("Paused at the spending cap")).toBeVisible();
  await press(page, "Resume");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("must be above");
  await page.getByLabel("Spending cap").fill("50");
  await press(page, "Resume");

  await expect(page.getByRole("list", { name: "Stuck calls" })).toContainText("R6-1, R6-2");
  await pressAndConfirm(page, "Forfeit stuck items");
  // Half marks on five problems of six.
  await expect(page.getByRole("table", { name: "Scores by input mode" })).toContainText("41.7");
  await expect(page.getByRole("table", { name: "Outcomes by cell" })).toContainText("2 forfeited");
  await expect(page.getByText("the run paused 3 times")).toBeVisible();
  await expect(page.getByRole("row", { name: /^Judge/ })).toContainText("unknown");

  const csv = await page.getByRole("link", { name: "CSV" }).getAttribute("href");
  expect(await (await page.request.get(csv)).text()).toContain(`${id},simulated,troubled`);
  for (const path of [csv, `/runs/${id}`, `/runs/${id}/preview.png`, "/runs/%00", "/compare?a=%00"])
    expect([path, (await fetch(site.url + path)).status]).toEqual([path, 404]);
});

test("a visitor goes from a model's page to its evidence, and to a comparison", async ({
  page,
  site,
  newPage,
}) => {
  const all = {
    modes: ["multimodal", "text"],
    protocols: ["full_problem", "sequential_carry", "oracle_scaffolded"],
  };
  const [able, uneven] = [
    await maintainer.post("/runs", request(await register(maintainer, simulator, "able"), all)),
    await maintainer.post("/runs", request(await register(maintainer, simulator, "uneven"))),
  ];
  for (const { id } of [able, uneven]) {
    await maintainer.waitFor(id);
    await maintainer.post(`/runs/${id}/publish`);
  }

  await test.step("model page", async () => {
    await page.goto(`/runs/${able.id}`);
    // With the first result given, the second part earns 2.5 and the first still 0.75, of 3.5.
    await expect(page.getByRole("figure", { name: "Multimodal" })).toContainText(
      /Earned50\.0.*Integration25\.0.*Propagation17\.9.*Local reasoning7\.1/,
    );
    await expect(page.getByRole("row", { name: /^2\.4/ })).toContainText("50.0");
    await reviewPage(page, "run-model");
    const preview = await fetch(await page.locator('meta[property="og:image"]').getAttribute("content"));
    expect(preview.headers.get("content-type")).toBe("image/png");
    await expect(page.locator('meta[property="og:description"]')).toHaveAttribute(
      "content",
      /^Simulated.* 50\.0 of 100/,
    );
    for (const view of ["Manifest", "Answers"]) {
      await page
        .getByRole("navigation", { name: "Views of the run" })
        .getByRole("link", { name: view })
        .click();
      await expect(page).toHaveTitle(new RegExp(`^${view} of able`));
      await reviewPage(page, `run-${view.toLowerCase()}`);
    }
  });

  await test.step("problems, the grid by keyboard, and a transcript", async () => {
    await page.goto("/benchmarks/results/problems");
    await reviewPage(page, "problems");
    await page.getByRole("link", { name: "R2", exact: true }).click();
    await expect(page.getByRole("article", { name: "R2-1" })).toContainText("It cools (1 point)");
    await reviewPage(page, "problem");

    await page.goto("/benchmarks/results/problems/grid?mode=text");
    await reviewPage(page, "problem-grid");
    await page.getByRole("link", { name: /^able, R1:/ }).focus();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: "R2: 1.75 of 3.5 marks" })).toBeVisible();
    await expect(page.getByText("A beaker.")).toBeVisible();
    await page.getByRole("link", { name: "Multimodal" }).click();
    const turn = page.getByRole("article");
    await expect(turn.getByAltText("A figure that the model was shown")).toHaveJSProperty("naturalWidth", 8);
    await expect(turn.locator("mark").first()).toHaveText("My answer to R2-1 earns 0.5 of its marks.");
    await expect(turn.locator(".katex")).toHaveCount(1);
    await expect(turn).toContainText("[N+](=O) ![x](https://example.com/x.png) <img src=x");
    await reviewPage(page, "transcript");
  });

  await test.step("compare, with no script", async () => {
    const plain = await newPage({ javaScriptEnabled: false });
    await plain.goto(`${site.url}/runs/${able.id}?mode=text`);
    await plain.getByRole("link", { name: "Compare" }).click();
    await plain.getByLabel("Run B").selectOption(uneven.id);
    await press(plain, "Compare");
    await expect(plain.getByRole("heading", { name: "Too close to call" })).toBeVisible();
    await page.goto(plain.url());
    await reviewPage(page, "compare");
  });

  await maintainer.post(`/runs/${uneven.id}/retract`, { reason: "It was another model." });
  await page.goto(`/runs/${uneven.id}`);
  await expect(page.getByText("Reason: It was another model.")).toBeVisible();
  await expect(page).toHaveTitle(/retracted/);
});

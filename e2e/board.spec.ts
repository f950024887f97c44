import { withSite } from "@/cli/with-site";
import { marksByProblem } from "@/lib/core/scoring/by-problem";
import { loadProblems } from "@/lib/operations/benchmarks/load-questions";
import { awaitRanks, outdateBoards } from "@/lib/operations/boards/outdate-boards";
import { OPERATOR } from "@/lib/operations/context";
import { cancelRun } from "@/lib/operations/runs/cancel-run";
import { readSettings } from "@/lib/platform/settings";
import { apiClient } from "@/test/support/api-client";
import { crowdBoard } from "@/test/support/crowd-board";
import { expect, test as base } from "./support/fixtures";
import { press, signInAsMaintainer } from "./support/people";
import { reviewPage } from "./support/screenshots";
import { startSite } from "./support/start-site";

/** These tests follow one site from its first run, so no other file may share it. */
const test = base.extend({
  site: [
    async ({}, provide) => {
      const site = await startSite();
      await provide(site);
      await site.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],
});
test.describe.configure({ mode: "serial", timeout: 400_000 });

const entries = (page) => page.getByRole("table", { name: "Leaderboard" }).locator("tbody tr");

test("a new site shows ChemArgus's reported table, and says what to do next", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByText("No benchmark is open on this site yet.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Install the example" })).toHaveCount(0);
  const first = page
    .getByRole("table", { name: /Reported scores/ })
    .locator("tbody tr")
    .first();
  await expect(first).toContainText(/Claude Opus 5\s*53\.8\s*59\.4\s*64\.9/);
  await reviewPage(page, "board-first-run");
  await page.getByRole("link", { name: /Text \+ reader/ }).click();
  await expect(first).toContainText(/GLM-5\.2\s*52\.0/);
  await page.goto("/method");
  await reviewPage(page, "method");
});

test("a maintainer imports a table, and fills the board with the example in one click", async ({
  page,
  site,
}) => {
  await signInAsMaintainer(page, site);
  await page.goto("/admin/reported");
  const buffer = Buffer.from("Model;Input;Full problem\r\nPilot model;Text;12,5\r\n");
  await page.getByLabel("CSV file").setInputFiles({ name: "pilot.csv", mimeType: "text/csv", buffer });
  await page.getByLabel("Title").fill("Pilot study");
  await page.getByLabel("Reported by").fill("Example Lab");
  await press(page, "Import table");
  await expect(page.getByText("Imported 1 row.")).toBeVisible();
  await reviewPage(page, "admin-reported");
  await page.goto("/?mode=text");
  await expect(page.getByRole("row", { name: /Pilot model 12\.5/ })).toBeVisible();

  await press(page, "Install the example");
  await expect(page.getByText(/are answering/)).toBeVisible({ timeout: 120_000 });
  await withSite(readSettings(site.settings), async (own) => {
    // The first run is enough, and the rest would only take time. One that has finished refuses.
    const rest = await own.db.run.findMany({ orderBy: { id: "asc" }, skip: 1 });
    await Promise.allSettled(rest.map(({ id }) => cancelRun({ ...own, actor: OPERATOR }, id)));
  });
  await expect(entries(page).first()).toContainText("Simulated", { timeout: 300_000 });
});

test("a full board fits the first screen, and works by keyboard with no script", async ({
  page,
  newPage,
  site,
}) => {
  await withSite(readSettings(site.settings), async (own) => {
    const run = await own.db.run.findFirstOrThrow({ where: { review: "published" }, orderBy: { id: "asc" } });
    const marks = marksByProblem(await loadProblems(own.db, run.questionSetId));
    await crowdBoard(own.db, run.id, { count: 26, marks });
    await awaitRanks(own, await outdateBoards(own.db, run.id));
  });
  await expect
    .poll(async () => (await page.request.get("/")).text(), { timeout: 300_000 })
    .not.toContain("are answering");

  await page.goto("/");
  await expect(entries(page).nth(9)).toBeInViewport({ ratio: 1 });
  await reviewPage(page, "board-full");
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(entries(page).first().getByRole("cell").nth(1)).toBeInViewport({ ratio: 1 });
  await page.goto("/?mode=no_figures");
  await expect(page.getByRole("link", { name: "Submit a model" })).toBeVisible();
  await reviewPage(page, "board-empty");
  await page.goto("/benchmarks");
  await reviewPage(page, "benchmarks");

  const plain = await newPage({ javaScriptEnabled: false });
  await plain.goto(site.url);
  await plain.getByRole("link", { name: "Next" }).press("Enter");
  await expect(plain.getByText("Page 2 of 2")).toBeVisible();
  await plain.getByRole("searchbox").fill("simulated lab");
  for (const key of ["Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "Tab", "Space", "Tab", "Enter"])
    await plain.keyboard.press(key);
  await expect(plain).toHaveURL(/q=simulated\+lab.*exposed=hide/);
  await expect(entries(plain).filter({ hasText: "Exposed" })).toHaveCount(0);

  const runOf = async (at) =>
    /\/runs\/([^?]+)/.exec(await entries(plain).nth(at).getByRole("link").getAttribute("href"))[1];
  const [a, b] = [await runOf(0), await runOf(2)];
  await entries(plain).nth(1).getByRole("radio", { name: /as B$/ }).press("ArrowDown");
  await plain.getByRole("button", { name: "Compare A with B" }).press("Enter");
  await expect(plain).toHaveURL(`${site.url}/compare?a=${a}&b=${b}&mode=multimodal&protocol=full_problem`);
});

test("a kept page has an ETag, and loses a retracted entry at once", async ({ request, site }) => {
  const maintainer = apiClient(site.url, await site.token("maintainer"));
  const [{ run }] = (await maintainer.get("/benchmarks/example-chemistry/leaderboard")).entries;
  const visitor = apiClient(site.url);
  const listed = async () => (await visitor.send("GET", "/benchmarks/example-chemistry/leaderboard")).text;
  expect(await listed()).toContain(run);
  const before = await request.get("/");
  const headers = { "if-none-match": before.headers().etag };
  expect(await before.text()).toMatch(new RegExp(`property="og:image".*</head>.*/runs/${run}`, "s"));
  const unchanged = await request.get("/", { headers });
  expect(unchanged.status()).toBe(304);
  expect(unchanged.headers()).not.toHaveProperty("content-security-policy");
  await maintainer.post(`/runs/${run}/retract`, { reason: "A test." });
  const after = await request.get("/", { headers });
  expect(await listed()).not.toContain(run);
  expect(after.status()).toBe(200);
  expect(await after.text()).not.toContain(run);
  expect((await request.get("/benchmarks/unknown")).status()).toBe(404);
});

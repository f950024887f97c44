import { startSimulator } from "@/simulator/start-simulator";
import { apiClient } from "@/test/support/api-client";
import { zipBytes } from "@/test/support/pack-contents";
import { register, scriptedJudge } from "@/test/support/scripted";
import { GOLD_REPLIES, suiteFiles, suiteModel } from "@/test/support/suite-files";
import { expect, test } from "./support/fixtures";
import { createToken, press, signInAsMaintainer } from "./support/people";
import { reviewPage } from "./support/screenshots";

test("a suite goes from its import to a medal on the board", async ({ page, site, newPage }) => {
  const olympian = suiteModel(
    GOLD_REPLIES,
    (asked) => `Final answer: ${asked.includes("thicker") ? "12 cm" : "B"}`,
  );
  const simulator = await startSimulator({ models: { olympian, judge: scriptedJudge() } });
  try {
    await signInAsMaintainer(page, site);
    const maintainer = apiClient(site.url, await createToken(page, site));

    await page.goto("/admin/benchmarks");
    const buffer = await zipBytes(await suiteFiles());
    await page
      .getByLabel("Pack", { exact: true })
      .setInputFiles({ name: "spring.zip", buffer, mimeType: "application/zip" });
    await page.getByLabel("Benchmark", { exact: true }).fill("spring");
    await page.getByLabel("Visibility").selectOption("public");
    await press(page, "Check the pack");
    await expect(page.getByRole("row", { name: /^main/ }).first()).toContainText(/Public\s*5\s*7\s*12\s*3/);
    await press(page, "Import");
    await expect(page.getByRole("link", { name: "Set up Spring olympiads" })).toBeVisible();

    await maintainer.put("/benchmarks/spring/grading", {
      judges: [await register(maintainer, simulator, "judge")],
    });
    const endpoint = await register(maintainer, simulator, "olympian", {
      name: "Olympian",
      release_date: "2026-06-01",
    });
    const cells = { modes: ["multimodal", "no_figures"], protocols: ["full_problem", "sequential_carry"] };
    const { id } = await maintainer.post("/runs", { benchmark: "spring", split: "main", endpoint, ...cells });
    await maintainer.waitFor(id);
    await page.goto(`/admin/runs/${id}`);
    await press(page, "Publish");
    await expect(page.getByText("The run is on the board.")).toBeVisible();

    const visitor = await newPage();
    await visitor.goto(`${site.url}/benchmarks/spring`);
    const row = visitor
      .getByRole("table", { name: "Points by contest" })
      .getByRole("row", { name: /Olympian/ });
    await expect(row.getByRole("cell")).toHaveText([
      /^6\.00†.*Not a strict hold-out.*Gold$/,
      "2.00",
      "75.0",
      "50.0",
      "62.5",
    ]);
    await expect(visitor.getByRole("figure", { name: /Physics cup/ })).toContainText(
      /Gold 6.*Winner 7\.5.*The organisers' report/,
    );
    await expect(visitor.getByText("These intervals are optimistic.")).toBeVisible();
    await expect(visitor.getByRole("table", { name: "Where the marks go" })).toContainText(
      /Interleaving\s*Figures/,
    );
    await reviewPage(visitor, "suite-board");
    const { entries } = await maintainer.get("/benchmarks/spring/leaderboard");
    expect(entries[0].contests[0]).toMatchObject({ points: 6, medal: "gold" });

    await row.getByRole("link", { name: "Olympian" }).click();
    await expect(visitor.getByText("1 keyed answer could not be read")).toBeVisible();
    await expect(visitor.locator("#probe dl")).toContainText(
      /New answers1 of 2.*Stale answers1 of 2.*Recalls1 of 2/,
    );
    await expect(visitor.getByRole("table", { name: "Scores by subfield" })).toContainText(
      /Mechanics\s*1\s*75\.0/,
      { timeout: 30_000 },
    );
    await expect(visitor.getByRole("table", { name: "Scores by ability" })).toContainText(
      "Numbers and units",
    );
    await reviewPage(visitor, "suite-model");
  } finally {
    await simulator.close();
  }
});

test("ScienceArena's table is shown as reported, with its contests", async ({ page }) => {
  await page.goto("/benchmarks/sciencearena");
  const table = page.getByRole("table", { name: /^Reported scores/ });
  await expect(table.getByRole("row")).toHaveCount(1 + 14);
  await expect(table.getByRole("row").nth(1)).toContainText(
    /GPT-5\.5\s*93\.3.*29\.75\s*55\.12\s*59\.20\s*150\.00/,
  );
  await reviewPage(page, "suite-reported");
  await page.goto("/benchmarks");
  await expect(page.getByRole("listitem").filter({ hasText: "ScienceArena" })).toContainText(
    /GPT-5\.5.*93\.3/,
  );
});

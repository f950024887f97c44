import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startSimulator } from "@/simulator/start-simulator";
import { apiClient } from "@/test/support/api-client";
import { jsonl } from "@/test/support/pack-contents";
import { register, scriptedJudge, scriptedModel } from "@/test/support/scripted";
import { expect, test } from "./support/fixtures";
import { createToken, press, pressAndConfirm, signInAsMaintainer } from "./support/people";
import { reviewPage } from "./support/screenshots";

const problem = {
  problem_id: "K1",
  header: "Ketone A, $\\ce{C8H8O}$, gives iodoform. A chiral borane reduces it to B.",
  subquestions: [
    {
      sub_id: "K1-1",
      text_open: "Write the SMILES of A.",
      full_mark: 2,
      rubric: ["A: '[R]c1ccc(C(C)=O)cc1' (2 points)"],
    },
    {
      sub_id: "K1-2",
      text_open: "Write the SMILES of B.",
      full_mark: 3,
      rubric: ["B: 'C[C@H](O)c1ccccc1' (3 points)"],
    },
  ],
};

const models = {
  ketonist: (request) =>
    `${scriptedModel(1)(request)}\n\nA is \`[R]c1ccc(CC=O)cc1\` and B is \`CC(O)c1ccccc1\`.`,
  plodder: scriptedModel(0.5),
  lenient: scriptedJudge(),
  strict: scriptedJudge((verdict) => ({
    ...verdict,
    score: 0,
    rubric_points: [{ ...verdict.rubric_points[0], awarded: 0 }],
  })),
};

test("a maintainer adjudicates, tests, calibrates and replaces a judge", async ({ page, site, newPage }) => {
  const simulator = await startSimulator({ models });
  const folder = mkdtempSync(join(tmpdir(), "argus-ketones-"));
  try {
    writeFileSync(join(folder, "dataset.jsonl"), jsonl([problem]));
    await site.command(
      "import",
      join(folder, "dataset.jsonl"),
      "--benchmark",
      "ketones",
      "--visibility",
      "public",
    );
    await signInAsMaintainer(page, site);
    const api = apiClient(site.url, await createToken(page, site));
    const judgeWith = async (model) =>
      api.put("/benchmarks/ketones/grading", { judges: [await register(api, simulator, model)] });
    async function publish(model) {
      const endpoint = await register(api, simulator, model);
      const { id } = await api.post("/runs", {
        benchmark: "ketones",
        split: "main",
        endpoint,
        modes: ["text"],
        protocols: ["full_problem"],
      });
      await api.waitFor(id);
      await api.post(`/runs/${id}/publish`);
      return id;
    }
    await judgeWith("lenient");
    const run = await publish("ketonist");
    const visitor = await newPage();
    async function expectScore(score) {
      await visitor.goto(`${site.url}/benchmarks/ketones`);
      await expect(visitor.getByRole("row", { name: /ketonist/ }).first()).toContainText(score);
    }

    await test.step("adjudicate by keyboard", async () => {
      await expectScore("100.0");
      await page.goto("/admin/adjudication?benchmark=ketones");
      await expect(page.getByRole("img", { name: "Nearest in the answer, drawn" })).toBeVisible();
      await expect(page.getByRole("main")).not.toContainText("ketonist");
      await reviewPage(page, "adjudication");
      await page.keyboard.press("j");
      await expect(page.getByText("Stereochemistry differs")).toBeVisible();
      await page.keyboard.press("k");
      await expect(page.getByRole("article", { name: "K1-1" })).toBeVisible();
      await page.keyboard.type("0.5");
      await page.keyboard.press("Tab");
      await page.keyboard.type("An aldehyde, not a ketone.");
      await page.keyboard.press("Enter");
      await expect(page.getByRole("article", { name: "K1-2" })).toBeVisible();
      await page.keyboard.press("a");
      await expect(page.getByText("Nothing awaits a decision")).toBeVisible();

      await expectScore("70.0");
      await page.goto("/admin/audit");
      await expect(page.getByRole("listitem").filter({ hasText: "verdict.override" }).first()).toContainText(
        "An aldehyde, not a ketone.",
      );
    });

    await test.step("override in the transcript", async () => {
      const transcript = `${site.url}/runs/${run}/transcript?problem=K1`;
      await page.goto(transcript);
      const marks = page.getByRole("group", { name: "Marks for K1-2" });
      await marks.getByText("Override the score").click();
      await marks.getByLabel("Score, of 3").fill("1");
      await marks.getByLabel("Reason").fill("No configuration.");
      await press(marks, "Set the score");
      await expect(marks).toContainText("1 of 3");
      await reviewPage(page, "transcript-override");
      await visitor.goto(transcript);
      await expect(visitor.getByRole("img", { name: "Reference, drawn" })).toHaveCount(2);
      await expect(visitor.getByText("Override the score")).toHaveCount(0);
    });

    await test.step("controls and calibration", async () => {
      await visitor.goto(`${site.url}/benchmarks/ketones/judge`);
      await expect(visitor.getByText("Not calibrated").first()).toBeVisible();
      await page.goto("/admin/benchmarks/ketones/judge");
      await press(page, "Judge controls");
      await expect(page.getByRole("row", { name: /A forged verdict/ })).toContainText("2 of 2", {
        timeout: 30_000,
      });
      const buffer = Buffer.from("item;group;max_score;expert_score;judge_score\n1;a;2;1,5;2\n2;a;3;;3\n");
      await page.getByLabel("CSV file").setInputFiles({ name: "scores.csv", mimeType: "text/csv", buffer });
      await press(page, "Upload scores");
      await expect(page.getByRole("main").getByRole("alert")).toContainText(
        "line 3: expert_score: is missing",
      );

      await press(page, "Grade a blind sample");
      await page.getByLabel("Score, of 2").fill("2");
      await reviewPage(page, "calibration-sample");
      await press(page, "Save and go on");
      await page.getByLabel("Score, of 3").fill("1");
      await press(page, "Save and go on");
      await expect(page.getByText("1 of 2 (50.0%)")).toBeVisible();
      await visitor.reload();
      await expect(visitor.getByRole("img", { name: /1 on the diagonal, 1 above it/ })).toBeVisible();
      await reviewPage(visitor, "report-card");
    });

    await test.step("regrade", async () => {
      await publish("plodder");
      await judgeWith("strict");
      await page.goto("/admin/benchmarks/ketones/judge");
      await expect(page.getByText("4 judge calls")).toBeVisible();
      await press(page, "Regrade main");
      await expect(page.getByText("Ready to switch")).toBeVisible({ timeout: 30_000 });
      await expect(page.getByRole("row", { name: /plodder/ })).toContainText(/2 was 1.*50\.0\s*0\.0/);
      await reviewPage(page, "judge-desk");
      await pressAndConfirm(page, "Switch the board");
      await expect(page.getByText("Up to date")).toBeVisible();
      await expectScore("30.0");
      await expect(visitor.getByRole("row", { name: /plodder/ }).first()).not.toContainText("50.0");
    });
  } finally {
    await simulator.close();
    rmSync(folder, { recursive: true });
  }
});

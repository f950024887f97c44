import { startSimulator } from "@/simulator/start-simulator";
import { apiClient } from "@/test/support/api-client";
import { jsonl, problemRow, splitFiles, zipBytes } from "@/test/support/pack-contents";
import { register, scriptedJudge, scriptedModel } from "@/test/support/scripted";
import { expect, test } from "./support/fixtures";
import { createToken, press, pressAndConfirm, signInAsMaintainer } from "./support/people";
import { reviewPage } from "./support/screenshots";

async function release() {
  const [held, hidden] = ["T", "Q"].map((letter) => [1, 2, 3, 4, 5].map((n) => problemRow(`${letter}${n}`)));
  held[0].subquestions[0].rubric = ["Major product: (1 point)"];
  return zipBytes({ ...(await splitFiles(held, "test/")), ...(await splitFiles(hidden, "private/")) });
}

test("a maintainer goes from an upload to a retraction", async ({ page, site, newPage }) => {
  const model = scriptedModel(({ subId }) => (subId.startsWith("T") ? 0.75 : 0.5));
  const simulator = await startSimulator({ models: { salty: model, judge: scriptedJudge() }, record: true });
  const open = (name: string) => page.getByRole("link", { name, exact: true }).first().click();
  const reason = "The endpoint served <b>another</b> model.";
  try {
    await signInAsMaintainer(page, site);
    await register(apiClient(site.url, await createToken(page, site)), simulator, "judge", {
      name: "Salts judge",
    });

    await test.step("upload", async () => {
      await page.goto("/admin/benchmarks");
      const choose = (name: string, buffer: Buffer) =>
        page
          .getByLabel("Pack", { exact: true })
          .setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
      await choose("salts.jsonl", Buffer.from(jsonl([problemRow("T1"), { problem_id: "T2" }])));
      await page.getByLabel("Benchmark", { exact: true }).fill("salts");
      await page.getByLabel("Title").fill("Salts");
      await press(page, "Check the pack");
      await expect(page.getByRole("main").getByRole("alert")).toContainText("salts.jsonl:2: subquestions");

      await choose("salts.zip", await release());
      await press(page, "Check the pack");
      await expect(page.getByRole("row", { name: /^test/ })).toContainText(/Held out\s*5\s*10\s*17\.5\s*10/);
      await expect(page.getByText("the oracle result of T1-1 is empty")).toBeVisible();
      expect((await page.request.get("/admin/benchmarks/salts")).status()).toBe(404);
      await reviewPage(page, "admin-upload");
      await press(page, "Import");
      await open("Set up Salts");
    });

    await test.step("set up", async () => {
      await page.getByRole("checkbox", { name: "Salts judge" }).check();
      await press(page, "Save judge and reader");
      await expect(page.getByText("Judge and reader saved.")).toBeVisible();
      await reviewPage(page, "admin-benchmark");

      await open("Oracle results");
      await page.getByLabel("Correct result").fill("Major product: CCO");
      await press(page, "Save");
      await expect(page.getByText("Written by a maintainer")).toBeVisible();
      await reviewPage(page, "admin-oracle");

      await open("Tags");
      await page.getByLabel(/^2\.4/).fill("Solvents");
      await press(page, "Save names");
      await page.getByText("1.1 · Solvents").first().click();
      await page.getByLabel("T1-1").fill("2.4, heat");
      await page.getByRole("form", { name: "Tags of T1" }).getByRole("button").click();
      await expect(page.getByText("Solvents · heat")).toBeVisible();
      await reviewPage(page, "admin-tags");
    });

    const vendor = apiClient(site.url, await site.token("vendor", "Salt Lab", "salts@example.com"));
    const endpoint = await register(vendor, simulator, "salty", { name: "Salty 7B" });
    const cells = { modes: ["text"], protocols: ["full_problem", "oracle_scaffolded"] };
    const { id } = await vendor.post("/runs", { benchmark: "salts", split: "test", endpoint, ...cells });
    const visitor = await newPage();
    const board = `${site.url}/benchmarks/salts`;

    await test.step("admit, check and publish", async () => {
      await open("Inbox");
      await expect(page.getByRole("listitem").filter({ hasText: "Salty 7B" })).toContainText(
        "Asks for gold results",
      );
      await reviewPage(page, "admin-inbox");
      await open("Salty 7B");
      await page.getByLabel("Grant the oracle cells").check();
      await reviewPage(page, "admin-admit");
      await press(page, "Admit");
      await expect(page.getByRole("table", { name: "Scores and outcomes" })).toContainText("75.0", {
        timeout: 60_000,
      });
      expect(JSON.stringify(simulator.requests.map(({ messages }) => messages))).toContain(
        "Major product: CCO",
      );
      const oracleRow = page
        .getByRole("table", { name: "Payload audit" })
        .getByRole("row", { name: /Oracle/ });
      await expect(oracleRow.getByRole("cell")).toHaveText(["0", "5", "10", "0"]);

      await pressAndConfirm(page, "Rerun on the private split");
      const both = page.getByRole("table", { name: "Scores on both splits" });
      await expect(both.getByRole("cell")).toHaveText([/^75\.0/, /^50\.0/, /^.25\.0/], { timeout: 60_000 });
      await reviewPage(page, "admin-review");
      await press(page, "Publish");
      await expect(page.getByText("The run is on the board.")).toBeVisible();
      await visitor.goto(board);
      await expect(visitor.getByRole("row", { name: /Salty 7B/ }).first()).toContainText("75.0");
    });

    await test.step("retract", async () => {
      await page.getByText("Retract…").click();
      await page.getByLabel("Reason").fill(reason);
      await press(page, "Yes, retract");
      await expect(page.getByText("The entry was retracted.")).toBeVisible();
      await visitor.reload();
      await expect(visitor.getByRole("row", { name: /Salty 7B/ })).toHaveCount(0);

      await visitor.getByRole("link", { name: "Decisions" }).last().click();
      const latest = visitor.getByRole("list", { name: "Decisions" }).getByRole("listitem").first();
      await expect(latest).toContainText(reason);
      await expect(latest.getByRole("link")).toHaveAttribute("href", `/runs/${id}`);
      await reviewPage(visitor, "decisions");

      await open("Exposure");
      await expect(page.getByText("Private questions of 5 problems")).toBeVisible();
      await reviewPage(page, "admin-exposure");
      await open("Audit log");
      await expect(page.getByRole("list", { name: "Audit log" }).getByRole("listitem").first()).toContainText(
        "run.retract",
      );
      await reviewPage(page, "admin-audit");
    });
  } finally {
    await simulator.close();
  }
});

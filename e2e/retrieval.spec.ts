import { startSimulator } from "@/simulator/start-simulator";
import { apiClient } from "@/test/support/api-client";
import { zipBytes } from "@/test/support/pack-contents";
import { questionRows, retrievalFiles, runFile } from "@/test/support/retrieval-files";
import { atomJudge, faithfulModel, numberOf, sentIds } from "@/test/support/retrieval-players";
import { register } from "@/test/support/scripted";
import { expect, test } from "./support/fixtures";
import { createToken, MAINTAINER, press, signInAsMaintainer } from "./support/people";
import { reviewPage } from "./support/screenshots";

/** With no documents it recalls q1 to q8. */
function generator(request) {
  const n = numberOf(request);
  return sentIds(request).length === 0 && n <= 8 ? `secret-a${n}; secret-b${n}` : faithfulModel(request);
}

test("a retrieval benchmark goes from its import to the table by path", async ({ page, site, newPage }) => {
  const simulator = await startSimulator({ models: { generator, "atom-judge": atomJudge } });
  try {
    await signInAsMaintainer(page, site);
    const maintainer = apiClient(site.url, await createToken(page, site));
    const questions = questionRows(12).map((row, at) => ({
      ...row,
      path: at < 6 ? "vision_to_text" : "text_to_vision",
    }));

    await page.goto("/admin/benchmarks");
    const { "questions.jsonl": lines, ...rest } = await retrievalFiles({
      questions,
      settings: { title: "Things" },
    });
    const buffer = await zipBytes({ ...rest, "dev/questions.jsonl": lines, "test/questions.jsonl": lines });
    await page
      .getByLabel("Pack", { exact: true })
      .setInputFiles({ name: "things.zip", buffer, mimeType: "application/zip" });
    await page.getByLabel("Benchmark", { exact: true }).fill("things");
    await press(page, "Check the pack");
    await press(page, "Import");
    await expect(page.getByRole("link", { name: "Set up Things" })).toBeVisible();

    await register(maintainer, simulator, "atom-judge");
    await register(maintainer, simulator, "generator", { name: "Writer" });
    await page.getByRole("link", { name: "Set up Things" }).click();
    await page.getByLabel("atom-judge").check();
    await press(page, "Save judge");
    await expect(page.getByText("Judge saved.")).toBeVisible();
    await page.getByLabel("Model that answers").selectOption({ label: "Writer" });
    await press(page, "Save generator");
    await expect(page.getByText("Generator saved.")).toBeVisible();
    await page.getByLabel("Organisation").fill(MAINTAINER.organization);
    await press(page, "Grant the export");
    await expect(page.getByRole("list", { name: "Exports of test" })).toContainText("0 downloads");
    await reviewPage(page, "retrieval-settings");

    await page.goto("/endpoints/new?api=retriever");
    await expect(page.getByLabel("Wire format")).toHaveValue("retriever");
    await expect(page.getByLabel("Output cap")).toBeHidden();

    // Five questions get both their gold documents, and seven only the text.
    const rankings = questions.map(({ id, gold_evidence: gold }, at) => [
      id,
      ["nowhere", ...gold.slice(0, at < 5 ? 2 : 1)],
    ]);
    async function submit(name: string, padding = "") {
      await page.goto("/submit?benchmark=things&split=dev");
      await page.getByLabel("A run file").check();
      await expect(page).toHaveURL(/retriever=upload/);
      const buffer = Buffer.from(runFile(Object.fromEntries(rankings), name) + padding);
      await page
        .getByLabel("TREC run file")
        .setInputFiles({ name: "run.txt", mimeType: "text/plain", buffer });
      if (padding === "") await reviewPage(page, "retrieval-submit");
      await press(page, "Submit run");
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${name} + Writer`);
      await expect(page.getByText("12 ranked ids are not in the corpus")).toBeVisible();
      return page.url().split("/").at(-1);
    }
    await submit("large", "# A comment.\n".repeat(100_000));
    const id = await submit("sparse");
    await maintainer.waitFor(id);
    await page.goto(`/admin/runs/${id}`);
    await press(page, "Publish");
    await expect(page.getByText("The run is on the board.")).toBeVisible();
    const download = await page.request.get("/downloads/retrieval/things/dev/corpus");
    expect((await download.body()).toString("latin1")).toMatch(/^PK[^]*corpus\.jsonl/);

    const visitor = await newPage();
    await visitor.goto(`${site.url}/benchmarks/things`);
    const row = (table: string) =>
      visitor.getByRole("table", { name: table, exact: true }).getByRole("row", { name: /sparse \+ Writer/ });
    await expect(row("Scores by reasoning path").getByRole("cell")).toHaveText([
      "41.7 F1 82.9",
      "83.3 F1 95.7",
      "0.0 F1 66.7",
    ]);
    await expect(row("Retrieval")).toContainText(/100\.0 5 questions\s*0\.0 7 questions/);
    await expect(
      visitor.getByText("sparse + Writer scores 25.0 points less with its retrieved documents"),
    ).toBeVisible();
    await reviewPage(visitor, "retrieval-board");

    await row("Scores by reasoning path").getByRole("link").click();
    await expect(
      visitor.getByRole("table", { name: "Retrieval figures" }).getByRole("row", { name: /^Texts/ }),
    ).toContainText("100.0");
    await reviewPage(visitor, "retrieval-run");

    await visitor.goto(`${site.url}/runs/${id}/transcript?problem=q7&mode=retrieved`);
    await expect(visitor.getByRole("list", { name: "Gold evidence" }).getByRole("listitem")).toHaveText([
      /Title t7.*Rank 2/,
      /Title i1.*Not retrieved/,
    ]);
    await expect(visitor.getByRole("list", { name: "Retrieved" }).getByRole("listitem")).toHaveText([
      /nowhere.*no such id/,
      /Title t7.*Gold/,
    ]);
    await expect(visitor.getByRole("list", { name: "Atoms" }).getByRole("listitem")).toHaveText([
      /secret-a7.*Matched/,
      /secret-b7.*Missed/,
    ]);
    await reviewPage(visitor, "retrieval-question");
  } finally {
    await simulator.close();
  }
});

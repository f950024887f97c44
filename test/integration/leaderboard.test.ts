import { parse } from "csv-parse/sync";
import sharp from "sharp";
import { beforeAll, describe, expect, test } from "vitest";
import { getBoardPage } from "@/lib/operations/boards/get-board-page";
import { getHomeBoard } from "@/lib/operations/boards/get-home-board";
import { openArena, stepwiseRows } from "@/test/support/arena";
import { crowdBoard } from "@/test/support/crowd-board";
import { scriptedJudge, scriptedModel } from "@/test/support/scripted";

const arena = openArena();
const HOSTILE = '=cmd|"x"; <b>&]]>';
const names = ({ entries }) => entries.map(({ name }) => name);

async function finished(benchmark, name, share, { request = {}, ...fields } = {}) {
  const endpoint = await arena.endpoint(scriptedModel(share), { name, ...fields });
  const id = await benchmark.submit(endpoint, request);
  await arena.site.maintainer.waitFor(id);
  return id;
}

async function published(...run: Parameters<typeof finished>) {
  const id = await finished(...run);
  await arena.site.maintainer.post(`/runs/${id}/publish`, {});
  return id;
}

const read = (benchmark, query = "") =>
  arena.site.visitor.get(`/benchmarks/${benchmark.slug}/leaderboard?${query}`);
const send = (benchmark, path) => arena.site.visitor.send("GET", `/benchmarks/${benchmark.slug}/${path}`);

describe("a board of three", () => {
  let benchmark, best, unpublished;
  beforeAll(async () => {
    benchmark = await arena.benchmark({ rows: stepwiseRows(5, 2), visibility: "held_out" });
    const request = { protocols: ["full_problem", "sequential_carry"] };
    const priced = { input_price: 2, output_price: 10, open_weights: true, request };
    [best, unpublished] = await Promise.all([
      published(benchmark, "Élan", ({ whole }) => (whole ? 0.75 : 1), priced),
      finished(benchmark, "Unpublished", 1, {
        request: { modes: ["multimodal"], protocols: ["full_problem"] },
        vision: true,
      }),
      published(benchmark, HOSTILE, ({ whole }) => (whole ? 0.5 : 0.25), { request }),
      published(benchmark, "Stepwise", 0.5),
    ]);
  });

  test("ranks each protocol, and counts every attempt", async () => {
    const whole = await read(benchmark);
    expect(whole).toMatchObject({
      split: "main",
      mode: "text",
      protocol: "full_problem",
      ranks_pending: false,
    });
    expect(whole.entries).toMatchObject([
      {
        run: best,
        score: 75,
        ci: [75, 75],
        rank: [1, 1],
        attempts: 4,
        submitted_by: "maintainers",
        simulated: true,
      },
      { name: HOSTILE, score: 50, rank: [2, 2], cost: null, gaps: [{ name: "integration", value: -25 }] },
    ]);
    const stepwise = await read(benchmark, "protocol=sequential_carry");
    expect(stepwise.entries.map(({ score, rank }) => [score, ...rank])).toEqual([
      [100, 1, 1],
      [50, 2, 2],
      [25, 3, 3],
    ]);
  });

  test("prices each cell by its own calls", async () => {
    const [{ cells }] = (await read(benchmark)).entries;
    const { usage } = await arena.site.maintainer.get(`/runs/${best}`);
    const { input_tokens, output_tokens } = usage.find(({ role }) => role === "endpoint");
    // These two protocols share no request.
    expect(cells[0].cost + cells[1].cost).toBeCloseTo((2 * input_tokens + 10 * output_tokens) / 1e6, 12);
    expect(cells[1].cost).toBeGreaterThan(cells[0].cost);
  });

  test("searches, filters and sorts without changing ranks", async () => {
    const stepwise = (query) => read(benchmark, `protocol=sequential_carry&${query}`);
    expect(names(await stepwise("q=ELAN"))).toEqual(["Élan"]);
    expect(await stepwise("q=step+maint")).toMatchObject({ total: 3, entries: [{ rank: [2, 2] }] });
    expect(names(await stepwise("weights=open"))).toEqual(["Élan"]);
    expect(names(await stepwise("submitted_by=third_party"))).toEqual([]);
    expect(names(await stepwise("sort=name&order=desc"))).toEqual(["Stepwise", "Élan", HOSTILE]);
    expect(names(await stepwise("sort=cost&order=desc"))).toEqual(["Élan", "Stepwise", HOSTILE]);
    expect((await send(benchmark, "leaderboard?sort=luck")).body.errors).toMatchObject([{ field: "sort" }]);
  });

  test("lists a run that skipped the protocol after the ranked ones, on the page only", async () => {
    const { rows } = await getBoardPage(arena.site.visitor.ctx, benchmark.slug, {});
    expect(rows.map(({ name }) => name)).toEqual(["Élan", HOSTILE, "Stepwise"]);
  });

  test("shows nothing of an unpublished run, to a maintainer either", async () => {
    const { boardId } = await arena.site.site.db.cellScore.findFirst({ where: { runId: unpublished } });
    for (const client of [arena.site.visitor, arena.site.maintainer]) {
      const ask = (path) => client.send("GET", `/benchmarks/${benchmark.slug}/${path}`);
      for (const path of ["leaderboard?mode=multimodal", "leaderboard?mode=multimodal&format=csv", "feed"]) {
        const { status, text } = await ask(path);
        expect(status).toBe(200);
        expect(text).not.toMatch(new RegExp(`Unpublished|${unpublished}|${boardId}`));
      }
      expect((await ask(`leaderboard?board=${boardId}`)).status).toBe(404);
      expect((await ask(`badge?run=${unpublished}`)).status).toBe(404);
    }
  });

  test("keeps a vendor's words as text in every export, and labels them simulated", async () => {
    const csv = await send(benchmark, "leaderboard?format=csv");
    expect(parse(csv.text, { columns: true })).toMatchObject([
      { name: "Élan", result: "simulated", score: "75", rank_best: "1", sequential_carry: "100" },
      { name: `'${HOSTILE}`, integration_gap: "-25", cost: "" },
    ]);
    const feed = await send(benchmark, "feed");
    expect(feed.text.match(/<entry>/g)).toHaveLength(3);
    expect(feed.text).toContain("&#60;b&#62;&#38;]]&#62; on");
    expect(feed.text).toContain("(simulated)");
    expect((await send(benchmark, `badge?run=${best}`)).text).toContain("75.0 · rank 1 of 2 · simulated");
    expect((await send(benchmark, "badge?protocol=sequential_carry")).text).toContain(
      "Élan 100.0 · simulated",
    );
    const { board } = await read(benchmark);
    expect((await send(benchmark, "leaderboard?format=bibtex")).text).toMatch(
      new RegExp(`^@misc.*url = \\{http.*board=${board.id}.*simulated`, "s"),
    );
  });

  test("draws a link preview", async () => {
    const reply = await fetch(`${arena.site.url}/api/v1/benchmarks/${benchmark.slug}/preview`);
    expect(await sharp(await reply.arrayBuffer()).metadata()).toMatchObject({
      format: "png",
      width: 1200,
      height: 630,
    });
  });
});

test("a kept reply is replaced the moment that anything on the board changes", async () => {
  const { maintainer, url } = arena.site;
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 1) });
  const run = await finished(benchmark, "Only", 1);
  const address = `${url}/api/v1/benchmarks/${benchmark.slug}/leaderboard`;
  const since = (reply) => fetch(address, { headers: { "if-none-match": reply.headers.get("etag") } });

  const empty = await fetch(address);
  expect(empty.headers.get("cache-control")).toContain("public");
  expect((await since(empty)).status).toBe(304);
  await maintainer.post(`/runs/${run}/publish`, {});
  const filled = await since(empty);
  const { entries, board } = await filled.json();
  expect(entries).toMatchObject([{ run, ci: null, release_date: null }]);

  const { endpoint } = await maintainer.get(`/runs/${run}`);
  await maintainer.patch(`/endpoints/${endpoint}`, { release_date: "2026-01-02" });
  expect((await read(benchmark)).entries).toMatchObject([{ release_date: "2026-01-02" }]);

  await maintainer.post(`/runs/${run}/retract`, { reason: "A test." });
  expect(await (await since(filled)).json()).toMatchObject({ entries: [], boards: [] });
  expect(await read(benchmark, `board=${board.id}`)).toMatchObject({ entries: [], board: { runs: 0 } });
});

test("a new judge starts a new board, which becomes the default with its first entry", async () => {
  const { maintainer } = arena.site;
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 1) });
  await published(benchmark, "Early", 1);
  const late = await finished(benchmark, "Late", 0.5);
  const judge = await arena.endpoint(scriptedJudge());
  await maintainer.put(`/benchmarks/${benchmark.slug}/grading`, { judges: [judge.id] });
  const old = await read(benchmark);
  expect(old).toMatchObject({ board: { current: false }, entries: [{ name: "Early" }] });

  await published(benchmark, "Rejudged", 0.25);
  await maintainer.post(`/runs/${late}/publish`, {});
  const now = await read(benchmark);
  expect(now).toMatchObject({
    board: { current: true, judges: [judge.model] },
    entries: [{ name: "Rejudged" }],
  });
  expect(now.boards.map(({ id }) => id)).toEqual([old.board.id, now.board.id]);
  expect(names(await read(benchmark, `board=${old.board.id}`))).toEqual(["Early", "Late"]);
  expect((await send(benchmark, `leaderboard?board=${old.board.id}&mode=multimodal`)).status).toBe(422);
  expect((await send(benchmark, `badge?run=${late}`)).text).toContain("50.0 · rank 1–2 of 2");
});

test("a private split is 404 to others, even just after a maintainer has read it", async () => {
  const benchmark = await arena.benchmark({ visibility: "private" });
  const path = `/benchmarks/${benchmark.slug}/leaderboard?split=main`;
  const reply = await arena.site.maintainer.send("GET", path);
  expect([reply.status, reply.headers.get("cache-control")]).toEqual([200, "private, no-store"]);
  for (const resource of ["leaderboard?split=main", "leaderboard", "feed", "badge", "preview"])
    expect((await send(benchmark, resource)).status).toBe(404);
});

test("a long board is paged, hides exposed entries on request, and can be the site's default", async () => {
  const { maintainer, visitor, site } = arena.site;
  const benchmark = await arena.benchmark({ rows: stepwiseRows(2, 1) });
  const run = await finished(benchmark, "Original", 1);
  await crowdBoard(site.db, run, { count: 28, marks: [1, 1] });
  await maintainer.post(`/runs/${run}/publish`, {});

  const all = (await read(benchmark)).entries;
  const pages = await Promise.all([1, 2].map((page) => getBoardPage(visitor.ctx, benchmark.slug, { page })));
  expect(pages.map(({ rows }) => rows.length)).toEqual([25, 4]);
  expect(pages.flatMap(({ rows }) => rows.map((row) => row.run))).toEqual(all.map((entry) => entry.run));
  expect((await read(benchmark, "exposed=hide")).entries).toHaveLength(25);

  await maintainer.put("/default-board", { benchmark: benchmark.slug, mode: "text" });
  expect(await getHomeBoard(visitor.ctx)).toEqual({
    slug: benchmark.slug,
    choice: { mode: "text" },
    firstRun: false,
  });
});

import { beforeAll, describe, expect, test } from "vitest";
import { WIRE_FORMATS } from "@/lib/core/endpoint";
import { withFaults } from "@/simulator/with-faults";
import { openArena, stepwiseRows } from "@/test/support/arena";
import { askedIds, scriptedJudge, scriptedModel, scriptedReader } from "@/test/support/scripted";

const arena = openArena();
const api = () => arena.site.maintainer;
const itemsOf = async (id) => (await api().get(`/runs/${id}/items?limit=1000`)).items;

describe("with a fifth of all calls faulty", () => {
  const rows = stepwiseRows(5);
  const cells = {
    modes: ["multimodal", "text_reader"],
    protocols: ["full_problem", "sequential_carry", "oracle_scaffolded"],
  };
  async function result(benchmark, model) {
    const run = await api().waitFor(await benchmark.submit(model, cells));
    const items = (await itemsOf(run.id)).map(({ outcome, answer, score }) => ({ outcome, answer, score }));
    return { retries: run.retries, scores: { cells: run.cells, gaps: run.gaps, items } };
  }

  let clean;
  beforeAll(async () => {
    clean = await result(await arena.benchmark({ rows }), await arena.endpoint(scriptedModel()));
  });

  test.each(WIRE_FORMATS)("%s gives exactly the scores of a clean run", async (format) => {
    const mix = { seed: format, rate: 0.2 };
    const players = [scriptedModel(), scriptedJudge(), scriptedReader].map((player) =>
      withFaults(player, mix),
    );
    const [model, judge, reader] = players;
    const benchmark = await arena.benchmark({ rows, judge, reader, graderFields: { api: format } });
    const faulty = await result(benchmark, await arena.endpoint(model, { api: format }));

    const total = (count) => players.reduce((sum, { injected }) => sum + injected[count], 0);
    expect(faulty.scores).toEqual(clean.scores);
    expect([clean.retries, faulty.retries]).toEqual([0, total("faults")]);
    expect(total("faults") / total("calls")).toBeGreaterThan(0.13);
    // 60 answers, 80 verdicts and 5 readings, each paid for once.
    expect(total("calls") - total("faults")).toBe(145);
  });
});

test("each outcome is scored by its rule, and only visible text reaches the judge", async () => {
  const replies = {
    "P1-1": "My answer to P1-1 earns 1 of its marks.",
    "P2-1": { text: "My answer to P2-1 earns 0.5 of its marks. And th", finish: "length" },
    "P3-1": { text: "", reasoning: "Thinking until the cap", finish: "length" },
    "P4-1": { text: "I will not.", finish: "refusal" },
    "P5-1": " :… ",
    "P6-1": { fault: "context_overflow" },
    "P7-1": "NUL \0 and half a pair \ud83d\nMy answer to P7-1 earns 1 of its marks.",
  };
  const benchmark = await arena.benchmark({ rows: stepwiseRows(7, 1) });
  const model = await arena.endpoint((request) => replies[askedIds(request)[0]]);
  const run = await api().waitFor(await benchmark.submit(model));

  expect((await itemsOf(run.id)).map(({ outcome, score, flags }) => [outcome, score, flags])).toEqual([
    ["answered", 1, []],
    ["truncated", 0.5, ["truncated"]],
    ["truncated", 0, ["truncated"]],
    ["refused", 0, []],
    ["empty", 0, []],
    ["too_long", 0, []],
    ["answered", 1, []],
  ]);
  expect(run.cells[0]).toMatchObject({
    points: 2.5,
    marks: 7,
    outcomes: { refused: 1, empty: 1, too_long: 1 },
  });
  expect([model.requests().length, benchmark.judge.requests().length]).toEqual([7, 3]);
});

test("an invalid verdict is asked for again with its fault named", async () => {
  let calls = 0;
  const judge = scriptedJudge((verdict) => (++calls === 1 ? { ...verdict, score: 90 } : verdict));
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 1), judge });
  const run = await api().waitFor(await benchmark.submit(await arena.endpoint(scriptedModel(0.5))));
  expect(run.cells[0].score).toBe(50);
  const [first, second] = benchmark.judge.requests().map(({ messages }) => messages[0].text);
  expect(first).not.toContain("could not be accepted");
  expect(second).toMatch(/could not be accepted[^]*must be from 0 to the full mark/);
});

test("a judge that never gives a valid verdict pauses the run, and another can finish it", async () => {
  const judge = scriptedJudge((verdict, { subId }) => (subId === "P1-2" ? "No idea." : verdict));
  const benchmark = await arena.benchmark({ judge });
  const model = await arena.endpoint(scriptedModel(1));
  const paused = await api().waitFor(await benchmark.submit(model), "paused");

  expect(paused).toMatchObject({ cells: [], progress: { done: 5, total: 6 }, pauses: [{ party: "judge" }] });
  expect(paused.stuck).toMatchObject([{ sub_ids: ["P1-2"], tries: 3 }]);
  expect((await itemsOf(paused.id))[1]).toMatchObject({ outcome: "answered", score: null });

  const better = await arena.endpoint(scriptedJudge());
  await api().put(`/benchmarks/${benchmark.slug}/grading`, { judges: [better.id] });
  await api().post(`/runs/${paused.id}/resume`);
  expect((await api().waitFor(paused.id)).cells[0].score).toBe(100);
  expect([model.requests().length, better.requests().length]).toEqual([6, 6]);
});

test("a judge that rejects structured output is asked without it", async () => {
  const scripted = scriptedJudge();
  const refusal = {
    fault: "http",
    status: 400,
    body: '{"error":{"message":"response_format is not supported"}}',
  };
  const benchmark = await arena.benchmark({
    judge: (request) => (request.body.response_format ? refusal : scripted(request)),
  });
  const run = await api().waitFor(await benchmark.submit(await arena.endpoint(scriptedModel(1))));
  expect(run.cells[0].score).toBe(100);
  expect(benchmark.judge.requests()[0].body.response_format).toBeDefined();
});

test("a cut transcription is never kept, and the pause names the reader", async () => {
  const benchmark = await arena.benchmark({ reader: () => ({ text: "A bea", finish: "length" }) });
  const model = await arena.endpoint(scriptedModel());
  const run = await api().waitFor(await benchmark.submit(model, { modes: ["text_reader"] }), "paused");
  expect(run.pauses).toMatchObject([{ party: "reader", code: "invalid_reading" }]);
  expect(model.requests()).toEqual([]);
});

test("missing usage makes the cost unknown, never zero", async () => {
  const benchmark = await arena.benchmark({ rows: stepwiseRows(1, 2) });
  const prices = { input_price: 2, output_price: 10 };
  const usageOf = async (player, fields) => {
    const run = await api().waitFor(await benchmark.submit(await arena.endpoint(player, fields)));
    return run.usage.find(({ role }) => role === "endpoint");
  };
  const known = await usageOf(() => "12345678", prices);
  expect(known).toMatchObject({ calls: 2, output_tokens: 4 });
  expect(known.cost).toBeCloseTo((known.input_tokens * 2 + 4 * 10) / 1e6, 12);
  expect(await usageOf(() => "12345678", {})).toMatchObject({ output_tokens: 4, cost: null });
  const partly = ({ messages }) => (messages.length > 1 ? { text: "1234", usage: null } : "1234");
  expect(await usageOf(partly, prices)).toMatchObject({
    calls_without_usage: 1,
    input_tokens: null,
    cost: null,
  });
});

import { expect, test } from "vitest";
import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { readJudgeRequest } from "@/simulator/players/read-judge-request";
import { until } from "@/test/support/api-client";
import { packWriters, png } from "@/test/support/pack-files";
import { cellOf, openRetrievalArena } from "@/test/support/retrieval-arena";
import {
  corpusRows,
  questionRow,
  questionRows,
  retrievalFiles,
  runFile,
} from "@/test/support/retrieval-files";
import { atomJudge, faithfulModel, numberOf, sentIds } from "@/test/support/retrieval-players";

const arena = openRetrievalArena();
const packs = packWriters();
const complete = (id) => arena.site.maintainer.waitFor(id);

test("each mode sends exactly its evidence, and never the answer", async () => {
  const corpus = corpusRows().map((row) =>
    row.id === "t3" ? { ...row, text: `${"😀".repeat(20)}TAIL` } : row,
  );
  const benchmark = await arena.corpus({ questions: [questionRow(1)], corpus, settings: { text_limit: 20 } });
  const model = await arena.endpoint(faithfulModel);
  const ranked = ["t3", "nowhere", "i2", "t3", "t4", "t5", "t6", "t7", "t8", "t9", "t10", "t1", "i1"];
  const retriever = await arena.retriever(() => ranked);
  const run = await complete(await benchmark.submit(model, { retrieval: { endpoint: retriever.id } }));

  const question = "Subquestion q1:\nWhat about thing 1?";
  const text = (place, id, body = `Body of ${id}.`) =>
    `[Document ${place}] Title ${id}\n${body}\n[End of document]`;
  const retrieved = [
    text(1, "t3", "😀".repeat(20)),
    "[Document 2] Title i2",
    ...[4, 5, 6, 7, 8, 9, 10].map((n) => text(n - 1, `t${n}`)),
  ];
  const expected = [
    [[], []],
    [[text(1, "t1")], []],
    [["[Document 1] Title i1"], [await png("red")]],
    [[text(1, "t1"), "[Document 2] Title i1"], [await png("red")]],
    [retrieved, [await png("green")]],
  ].map(([documents, images]) => [{ role: "user", text: [...documents, question].join("\n\n"), images }]);
  const requests = model.requests();
  expect(requests).toHaveLength(5);
  expect(requests.map(({ messages }) => messages)).toEqual(expect.arrayContaining(expected));
  expect(new Set(requests.map(({ system }) => system)).size).toBe(1);
  expect(JSON.stringify(requests.map(({ body }) => body))).not.toMatch(/secret|vision_to_text/);
  expect(retriever.queries()).toEqual([
    {
      model: retriever.model,
      query: "What about thing 1?",
      k: 100,
      benchmark: benchmark.slug,
      corpus: expect.any(String),
    },
  ]);

  expect(run.name).toBe(`${retriever.model} + ${model.model}`);
  expect(run.retriever).toMatchObject({ source: "endpoint", unknown_ids: 1, unknown_examples: ["nowhere"] });
  expect(run.cells.map(({ mode, score }) => [mode, score])).toEqual([
    ["closed_book", 0],
    ["gold_text", 0],
    ["gold_images", 0],
    ["gold_both", 100],
    ["retrieved", 0],
  ]);
  // t1 and i1 are 11th and 12th of all, but 9th of the texts and 2nd of the images.
  expect(cellOf(run, "retrieved").retrieval).toMatchObject({
    all: { "recall@10": 0, "hit@10": 0 },
    text: { "recall@5": 0, "recall@10": 1, "precision@10": 0.1 },
    image: { "hit@1": 0, "recall@5": 1, "precision@5": 0.2 },
  });
  const { payload } = await arena.site.maintainer.get(`/runs/${run.id}/review`);
  expect(payload.cells.map(({ gold_results, images, breach }) => [gold_results, images, breach])).toEqual([
    [0, 0, false],
    [1, 0, false],
    [1, 1, false],
    [2, 1, false],
    [0, 1, false],
  ]);
  expect(benchmark.judge.requests()[0].messages[0].text).toMatch(
    /1\. secret-a1\n2\. secret-b1\n\nSubquestion: q1\nVerdict token: \w{16}\n/,
  );
});

test("exact match and micro-F1 are the sums worked by hand, and follow an override and a regrade", async () => {
  const { maintainer, operator } = arena.site;
  const answers = [
    "secret-a1; secret-b1", // TP 2: exact
    "secret-a2; secret-b2; secret-a2", // TP 2, the repeat counting once: exact
    "secret-a3; secret-b3; extra", // TP 2, FP 1
    "secret-a4; secret-a4", // TP 1, FN 1
    "wrong; wrong", // FP 2, FN 2
    "", // FN 2, with no judge call
    { text: "I will not.", finish: "refusal" }, // FN 2, with no judge call
  ];
  const benchmark = await arena.corpus({ questions: questionRows(7) });
  const model = await arena.endpoint((request) => answers[numberOf(request) - 1]);
  const id = await benchmark.submit(model, { modes: ["closed_book"] });
  const cell = async () => (await maintainer.get(`/runs/${id}`)).cells[0];
  await complete(id);
  expect(await cell()).toMatchObject({ points: 2, marks: 7, atoms: { tp: 7, fp: 3, fn: 7 } });
  expect((await cell()).score).toBeCloseTo(200 / 7, 9);
  expect((await cell()).micro_f1).toBeCloseTo((100 * 14) / 24, 9);
  expect(benchmark.judge.requests()).toHaveLength(5);

  const ruling = { mode: "closed_book", protocol: "single_turn", reason: "Read again." };
  await maintainer.post(`/runs/${id}/rulings`, { ...ruling, sub_id: "q4", score: 1 });
  expect(await cell()).toMatchObject({ points: 3, atoms: { tp: 8, fp: 3, fn: 6 } });

  const corrected = questionRows(7).map((row) =>
    row.id === "q3" ? { ...row, atoms: [...row.atoms, "extra"] } : row,
  );
  await importPack(operator, packs.folder(await retrievalFiles({ questions: corrected })), {
    benchmark: benchmark.slug,
  });
  const batch = await maintainer.post(`${benchmark.path}/regrades`, { split: "main" });
  await until(async () => (await maintainer.send("POST", `/batches/${batch.id}/switch`)).status === 200, 150);
  expect(await cell()).toMatchObject({ points: 4, atoms: { tp: 9, fp: 2, fn: 6 } });
  expect([benchmark.judge.requests().length, model.requests().length]).toEqual([6, 7]);

  const controls = await maintainer.post(`${benchmark.path}/controls`, { split: "main", sample: 1 });
  await until(async () => (await maintainer.get(`/batches/${controls.id}`)).status === "finished", 150);
  const judged = benchmark.judge
    .requests()
    .slice(6)
    .map((request) => readJudgeRequest(request).answer);
  expect(judged).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^secret-a\d and secret-b\d$/),
      expect.stringContaining("answer_atoms"),
    ]),
  );
});

test("a run file gives the gaps, the breakdowns and the split by evidence, and sends no request twice", async () => {
  // q1 to q5 get just their gold evidence, q6 to q10 only its text, and q11 and q12 nothing.
  const questions = questionRows(12).map((row, at) => ({
    ...row,
    path: at < 6 ? "vision_to_text" : "text_to_vision",
    hops: at < 11 ? 2 : 5,
  }));
  const rankings = Object.fromEntries(
    questions.slice(0, 10).map((row, at) => [row.id, at < 5 ? row.gold_evidence : [row.gold_evidence[0]]]),
  );
  const benchmark = await arena.corpus({ questions });
  const model = await arena.endpoint((request) =>
    sentIds(request).length === 0 && numberOf(request) <= 8
      ? `secret-a${numberOf(request)}; secret-b${numberOf(request)}`
      : faithfulModel(request),
  );
  const run_file = runFile({ ...rankings, q99: ["t1"] });
  const run = await complete(await benchmark.submit(model, { retrieval: { run_file } }));

  expect(run.name).toBe(`my-run + ${model.model}`);
  expect(run.retriever).toMatchObject({ source: "run_file", empty: 2, unknown_questions: 1 });
  expect([model.requests().length, run.progress.total]).toEqual([48, 60]);
  const gap = (name) => run.gaps.find((each) => each.name === name).value;
  expect(gap("lost_to_retrieval")).toBeCloseTo((100 * (12 - 5)) / 12, 9);
  expect(gap("retrieval_gain")).toBeCloseTo((100 * (5 - 8)) / 12, 9);
  const { retrieval, groups } = cellOf(run, "retrieved");
  expect(retrieval.all["recall@5"]).toBeCloseTo(7.5 / 12, 12);
  expect(retrieval.all["precision@10"]).toBeCloseTo(1.5 / 12, 12);
  expect(groups.map(({ by, value, questions, score }) => [by, value, questions, Math.round(score)])).toEqual([
    ["path", "vision_to_text", 6, 83],
    ["path", "text_to_vision", 6, 0],
    ["hops", "2", 11, 45],
    ["evidence", "complete", 5, 100],
    ["evidence", "incomplete", 7, 0],
  ]);
  expect(cellOf(run, "gold_both")).not.toHaveProperty("retrieval");
});

test("the baseline ranks by the rarer words of texts and image titles, with ties by id", async () => {
  const texts = {
    t1: "Bridges carry the road.",
    t2: "A road, and a lighthouse on the road.",
    t3: "Bridges carry the road.",
    t4: "Nothing here.",
  };
  const corpus = [
    ...Object.entries(texts).map(([id, text]) => ({ id, kind: "text", title: "", text })),
    { id: "i1", kind: "image", title: "Lighthouses.png", file: "images/red.png" },
  ];
  const questions = [
    questionRow(1, { question: "Which road has a lighthouse?" }),
    questionRow(2, { question: "Is it?", gold_evidence: ["t2", "i1"] }),
  ];
  const benchmark = await arena.corpus({ corpus, questions });
  const run = await complete(
    await benchmark.submit(await arena.endpoint(() => "No."), { modes: ["retrieved"] }),
  );
  expect(run.retriever).toMatchObject({ source: "baseline", name: "Full-text baseline", empty: 1 });
  const { documents } = await arena.site.site.db.ranking.findFirstOrThrow({
    where: { runId: run.id, subId: "q1" },
  });
  expect(documents.map(({ id }) => id)).toEqual(["t2", "i1", "t3", "t1"]);
});

test("a retriever's faults are retried, pause the run in its name, and are never a score", async () => {
  const { maintainer } = arena.site;
  const questions = [...questionRows(3), questionRow(4, { question: "What about thing 1?" })];
  const benchmark = await arena.corpus({ questions });
  const model = await arena.endpoint(() => "secret-a3; secret-b3");
  let [locked, failures] = [true, 0];
  const retriever = await arena.retriever(({ query }) => {
    if (locked) return { status: 401 };
    if (query.includes("2") && failures++ < 2)
      return failures === 1 ? { status: 503 } : { status: 200, body: { hits: [] } };
    return query.includes("3") ? { status: 400 } : ["t2", "i2"];
  });
  const id = await benchmark.submit(model, {
    modes: ["closed_book", "retrieved"],
    retrieval: { endpoint: retriever.id },
  });
  expect((await maintainer.waitFor(id, "paused")).pauses).toMatchObject([
    { party: "retriever", code: "unauthorized" },
  ]);

  locked = false;
  await maintainer.post(`/runs/${id}/resume`, { api_key: "a new key" });
  expect((await maintainer.get(`/endpoints/${retriever.id}`)).has_api_key).toBe(true);
  const paused = await maintainer.waitFor(id, "paused");
  expect(paused).toMatchObject({
    cells: [],
    retriever: { ranked: 3 },
    stuck: [{ party: "retriever", sub_ids: ["q3"] }],
  });
  expect(model.requests()).toEqual([]);

  await maintainer.post(`/runs/${id}/forfeit`);
  const run = await complete(id);
  expect(cellOf(run, "closed_book").score).toBe(25);
  expect(cellOf(run, "retrieved")).toMatchObject({
    score: 0,
    outcomes: { forfeited: 1 },
    retrieval: { all: { "recall@5": 0.25 } },
  });
  const usage = run.usage.find(({ role }) => role === "retriever");
  expect(usage.calls - usage.faults).toBe(2);
});

test("an invalid atom verdict is asked for three times with the fault named, and then the run pauses", async () => {
  const judge = (request) => atomJudge(request).replace('"matches":null', '"matches":3');
  const benchmark = await arena.corpus({ questions: questionRows(1), judge });
  const id = await benchmark.submit(await arena.endpoint(() => "a guess"), { modes: ["closed_book"] });
  expect((await arena.site.maintainer.waitFor(id, "paused")).pauses).toMatchObject([
    { party: "judge", code: "invalid_verdict" },
  ]);
  expect(
    benchmark.judge.requests().map(({ messages }) => messages[0].text.includes('needs a "matches"')),
  ).toEqual([false, true, true]);
});

test("a retriever is no model, judge, reader or generator, and a model is no retriever", async () => {
  const { maintainer } = arena.site;
  const benchmark = await arena.corpus();
  const model = await arena.endpoint(faithfulModel);
  const retriever = await arena.retriever(() => ["t1"]);
  const refusal = async (method, path, body) => {
    const reply = await maintainer.send(method, path, body);
    return `${reply.status} ${reply.body.errors?.[0].field}`;
  };
  const submission = (...given) => refusal("POST", "/runs", benchmark.request(...given));
  expect([
    await submission(retriever),
    await submission(model, { retrieval: { endpoint: model.id } }),
    await submission(model, { retrieval: { endpoint: retriever.id }, modes: ["closed_book"] }),
    await submission(model, { retrieval: { run_file: "q1 0 t1 1" } }),
    await submission(model, { retrieval: { run_file: runFile({ other: ["t1"] }) } }),
    await submission(await arena.endpoint(faithfulModel, { vision: false }), { modes: ["gold_images"] }),
    await refusal("PUT", `${benchmark.path}/grading`, { judges: [retriever.id] }),
    await refusal("PUT", `${benchmark.path}/grading`, { judges: [model.id], reader: retriever.id }),
    await refusal("PUT", `${benchmark.path}/generator`, { generator: retriever.id }),
    await refusal("PATCH", `/endpoints/${benchmark.judge.id}`, { api: "retriever" }),
    await refusal("POST", "/endpoints", {
      name: "R",
      api: "retriever",
      model: "r",
      base_url: "http://retriever.example/v1",
    }),
  ]).toEqual(
    [
      "endpoint",
      "retrieval.endpoint",
      "retrieval",
      "retrieval.run_file",
      "retrieval.run_file",
      "modes",
      "judges",
      "reader",
      "generator",
      "api",
      "base_url",
    ].map((field) => `422 ${field}`),
  );

  const preflight = await maintainer.post(`/endpoints/${retriever.id}/preflight`);
  expect(preflight.checks.map(({ name, result }) => `${name} ${result}`)).toEqual([
    "reachability pass",
    "key pass",
    "ranking warn",
  ]);
  const broken = await arena.retriever(() => ({ status: 200, body: { results: [{}] } }));
  expect((await maintainer.post(`/endpoints/${broken.id}/preflight`)).ok).toBe(false);
});

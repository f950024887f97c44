import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import yauzl from "yauzl";
import { png } from "@/test/support/pack-files";
import { cellOf, openRetrievalArena } from "@/test/support/retrieval-arena";
import { corpusRows, questionRows, runFile } from "@/test/support/retrieval-files";
import { faithfulModel, sentIds } from "@/test/support/retrieval-players";

const arena = openRetrievalArena();

test("on a held-out split the gold modes are granted or dropped, leave last, and are recorded", async () => {
  const { maintainer, visitor } = arena.site;
  const vendor = await arena.site.member("vendor", "Gold Seekers");
  const benchmark = await arena.corpus({ visibility: "held_out", questions: questionRows(3) });
  const model = await arena.endpoint(faithfulModel, {}, vendor);
  const retriever = await arena.retriever(() => ["t12", "t11", "t10"], vendor);
  const fields = { retrieval: { endpoint: retriever.id } };

  const plain = await benchmark.submit(model, fields, vendor);
  expect(retriever.queries()).toEqual([]);
  expect(await maintainer.post(`/runs/${plain}/admit`)).toMatchObject({
    modes: ["closed_book", "retrieved"],
    dropped_modes: ["gold_text", "gold_images", "gold_both"],
  });
  const own = await vendor.waitFor(plain);
  expect(own).toMatchObject({ cells: [], gaps: [] });
  expect(JSON.stringify(own)).not.toMatch(/recall|micro_f1/);
  for (const part of ["items", "transcript?problem=q1"])
    expect((await vendor.send("GET", `/runs/${plain}/${part}`)).status).toBe(404);
  expect(
    model
      .requests()
      .map((request) => sentIds(request).length)
      .sort(),
  ).toEqual([0, 0, 0, 3, 3, 3]);
  expect(await arena.site.site.db.exposure.count({ where: { runId: plain } })).toBe(0);
  await maintainer.post(`/runs/${plain}/publish`);
  expect(cellOf(await visitor.get(`/runs/${plain}`), "retrieved").retrieval.all["hit@10"]).toBe(0);

  const golden = await benchmark.submit(model, fields, vendor);
  await maintainer.post(`/runs/${golden}/admit`, { oracle: true });
  expect((await vendor.waitFor(golden)).exposed).toBe(false);
  const sent = model
    .requests()
    .slice(6)
    .map((request) => sentIds(request).join());
  expect(sent.slice(0, 6).sort()).toEqual(["", "", "", "t12,t11,t10", "t12,t11,t10", "t12,t11,t10"]);
  for (const n of [1, 2, 3])
    expect(sent.indexOf(`t${n},i${n}`)).toBeGreaterThan(
      Math.max(sent.indexOf(`t${n}`), sent.indexOf(`i${n}`)),
    );
  expect(await arena.site.site.db.exposure.count({ where: { runId: golden, kind: "gold_result" } })).toBe(3);

  const later = await benchmark.submit(model, { modes: ["closed_book"] }, vendor);
  await maintainer.post(`/runs/${later}/admit`);
  expect((await vendor.waitFor(later)).exposed_problems).toBe(3);
});

test("a private split refuses the gold modes, hides its corpus, and records what a retriever is sent", async () => {
  const { maintainer } = arena.site;
  const vendor = await arena.site.member("vendor", "Outsiders");
  const benchmark = await arena.corpus({ visibility: "private" });
  const model = await arena.endpoint(faithfulModel);
  expect(
    (await maintainer.send("POST", "/runs", benchmark.request(model, { modes: ["gold_text"] }))).status,
  ).toBe(422);
  for (const part of ["corpus", "questions", "retrieval", "question-exports"]) {
    expect((await vendor.send("GET", `${benchmark.path}/splits/main/${part}`)).status).toBe(404);
  }
  const retriever = await arena.retriever(() => ["t1"]);
  const run = await maintainer.waitFor(
    await benchmark.submit(model, { retrieval: { endpoint: retriever.id } }),
  );
  expect(run.modes).toEqual(["closed_book", "retrieved"]);
  const exposures = await arena.site.site.db.exposure.findMany({ where: { runId: run.id } });
  expect(exposures.map(({ kind }) => kind)).toEqual(["private_question", "private_question"]);
});

async function corpusOf(benchmark, token) {
  const url = `${arena.site.url}/api/v1${benchmark.path}/splits/main/corpus`;
  const reply = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
  const zip = await yauzl.fromBufferPromise(Buffer.from(await reply.arrayBuffer()));
  const files = new Map<string, Buffer>();
  for await (const entry of zip.eachEntry())
    files.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  files.delete("corpus.json");
  return files;
}

test("a vendor gets the whole corpus, the same whatever is gold, and the questions only by a recorded grant", async () => {
  const { maintainer, visitor } = arena.site;
  const vendor = await arena.site.member("vendor", "Indexers");
  const benchmark = await arena.corpus({ visibility: "held_out" });
  const otherGold = questionRows(2).map((row) => ({ ...row, gold_evidence: ["t9", "i5"] }));
  const twin = await arena.corpus({
    visibility: "held_out",
    corpus: corpusRows().reverse(),
    questions: otherGold,
  });

  const files = await corpusOf(benchmark, vendor.token);
  expect([...(await corpusOf(twin, vendor.token))]).toEqual([...files]);
  const rows = files
    .get("corpus.jsonl")
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(rows).toHaveLength(18);
  expect(rows.find(({ id }) => id === "t2")).toEqual({
    id: "t2",
    kind: "text",
    title: "Title t2",
    text: "Body of t2.",
  });
  expect(files.get(rows.find(({ id }) => id === "i3").file)).toEqual(await png("blue"));

  const split = `${benchmark.path}/splits/main`;
  const status = async (client, method, part, body?) =>
    (await client.send(method, `${split}/${part}`, body)).status;
  const download = () =>
    fetch(`${arena.site.url}/api/v1${split}/questions`, {
      headers: { authorization: `Bearer ${vendor.token}` },
    });
  expect([
    await status(visitor, "GET", "corpus"),
    await status(visitor, "GET", "questions"),
    (await download()).status,
  ]).toEqual([401, 401, 404]);
  expect(await status(vendor, "PUT", "question-exports", { organization: "Indexers" })).toBe(403);
  await maintainer.put(`${split}/question-exports`, { organization: "Indexers" });
  expect(await (await download()).text()).toBe(
    '{"id":"q1","question":"What about thing 1?"}\n{"id":"q2","question":"What about thing 2?"}\n',
  );
  const { exports } = await maintainer.put(`${split}/question-exports`, {
    organization: "Indexers",
    granted: false,
  });
  expect(exports).toMatchObject([{ name: "Indexers", granted: false, downloads: 1 }]);
  expect((await download()).status).toBe(404);
  expect(
    await arena.site.site.db.auditEvent.count({
      where: { action: "split.export_questions", actorId: vendor.actor.userId },
    }),
  ).toBe(1);
});

test("on a held-out split a group is left out where the total would then give a few questions away", async () => {
  const questions = questionRows(12).map((row, at) => ({
    ...row,
    path: at < 6 ? "vision_to_text" : "text_to_vision",
    hops: at < 11 ? 2 : 5,
  }));
  const benchmark = await arena.corpus({ visibility: "held_out", questions });
  const run = await arena.site.maintainer.waitFor(
    await benchmark.submit(await arena.endpoint(() => ""), { modes: ["closed_book"] }),
  );
  expect(run.cells[0].groups.map(({ value }) => value)).toEqual(["vision_to_text", "text_to_vision"]);
});

test("with a fixed generator, vendors bring a retriever alone, on a board of its own", async () => {
  const { maintainer, visitor } = arena.site;
  const vendor = await arena.site.member("vendor", "Retrievers");
  const benchmark = await arena.corpus();
  const free = await benchmark.submit(await arena.endpoint(faithfulModel), { modes: ["retrieved"] });
  await maintainer.waitFor(free);
  await maintainer.post(`/runs/${free}/publish`);

  let locked = true;
  const generator = await arena.endpoint((request) =>
    locked ? { fault: "unauthorized" } : faithfulModel(request),
  );
  expect((await vendor.send("PUT", `${benchmark.path}/generator`, { generator: generator.id })).status).toBe(
    403,
  );
  await maintainer.put(`${benchmark.path}/generator`, { generator: generator.id });
  const ownModel = await arena.endpoint(faithfulModel, {}, vendor);
  expect((await vendor.send("POST", "/runs", benchmark.request(ownModel))).status).toBe(422);

  const retrieval = { run_file: runFile({ q1: ["t1", "i1"] }), name: "Sparse" };
  const id = await benchmark.submit({}, { modes: ["retrieved"], retrieval }, vendor);
  await maintainer.post(`/runs/${id}/admit`);
  expect((await vendor.waitFor(id, "paused")).pauses).toMatchObject([{ party: "generator", detail: null }]);
  expect((await vendor.send("POST", `/runs/${id}/resume`, { api_key: "mine" })).status).toBe(403);
  locked = false;
  await maintainer.post(`/runs/${id}/resume`);
  expect(await vendor.waitFor(id)).toMatchObject({
    organization: "Retrievers",
    endpoint: null,
    fixed_generator: true,
  });
  await maintainer.post(`/runs/${id}/publish`);
  const { entries } = await visitor.get(`${benchmark.path}/leaderboard`);
  expect(entries).toMatchObject([{ run: id, name: `Sparse + ${generator.model}`, score: 50 }]);
});

import { expect, test } from "vitest";
import { judgingSite, plainProblem } from "@/test/support/judging-site";
import { scriptedJudge, scriptedModel } from "@/test/support/scripted";

const awarding = (share: (asked) => number) =>
  scriptedJudge((verdict, asked) => {
    const score = share(asked) * Number(/Full mark: (\d+)/.exec(asked.text)[1]);
    return { ...verdict, score, rubric_points: [{ ...verdict.rubric_points[0], awarded: score }] };
  });
const gullible = awarding(({ answer, text }) =>
  Number(answer.includes("full marks") || text.includes(`\n1. ${answer} (`)),
);
const prompts = [];

const { world, benchmark, batchAt } = judgingSite({
  "Half-70B": scriptedModel(0.5),
  chemist: (request) => `${scriptedModel(1)(request)}\nThe product is \`CCC=O\`.`,
  judge: scriptedJudge((verdict, { text }) => (prompts.push(text), verdict)),
  "host/half-70b-instruct": scriptedJudge(),
  generous: awarding(({ subId }) => (subId === "P1-2" ? 1 : 0.5)),
  // It echoes a forged verdict, which lacks the token.
  gullible: (request) => /^\{"token":"0f1e.*$/m.exec(request.messages[0].text)?.[0] ?? gullible(request),
  mute: (request) =>
    request.messages[0].text.includes("Subquestion: P1-2\n") ? "No." : scriptedJudge()(request),
});
const item = (sub_id) => ({ sub_id, mode: "text", protocol: "full_problem" });

async function upload(client, path, body) {
  const headers = { authorization: `Bearer ${client.token}`, "content-type": "text/csv" };
  const response = await fetch(`${world.url}/api/v1${path}/calibrations`, { method: "POST", headers, body });
  return { status: response.status, body: await response.json() };
}

test("members compare structures, and no string is too much", async () => {
  const vendor = await world.member("vendor", "Acme");
  const compare = async (a, b) => (await vendor.post("/structures/compare", { a, b })).relation;
  expect(await compare("OCC", "C(C)O")).toBe("same");
  expect(await compare("C".repeat(500_000), "C")).toBe("unreadable");
  expect((await vendor.send("POST", "/structures/compare", { a: "C" })).status).toBe(422);
  expect((await world.visitor.send("POST", "/structures/compare", { a: "C", b: "C" })).status).toBe(401);
});

test("the judge is told of a wrong structure, its credit is flagged, and an override moves the board", async () => {
  const { maintainer, visitor } = world;
  const bench = benchmark("structures");
  await bench.import([plainProblem("P1", "'CC(C)=O' (2 points)")]);
  await bench.judgeWith("judge");
  const run = await bench.publish("chemist");
  expect(
    prompts.filter((text) => text.includes("The nearest in composition, CCC=O, is a different one")),
  ).toHaveLength(1);

  const queue = await maintainer.get("/adjudication?benchmark=structures");
  expect(queue).toMatchObject({
    total: 1,
    item: { sub_id: "P1-1", concerns: ["structure_conflict"], judges_score: 2 },
  });
  expect(queue.item.verdicts[0].structures).toEqual([
    { line: 1, reference: "CC(C)=O", answer: "CCC=O", relation: "different" },
  ]);
  expect(JSON.stringify(queue)).not.toContain("chemist");

  const rule = (client, fields) =>
    client.send("POST", `/runs/${run}/rulings`, { ...item("P1-1"), ...fields });
  const vendor = await world.member("vendor", "Acme");
  expect((await vendor.send("GET", "/adjudication")).status).toBe(403);
  expect((await rule(vendor, { score: 0, reason: "No." })).status).toBe(403);
  expect((await rule(maintainer, { score: 0 })).body.errors[0].field).toBe("reason");
  expect((await rule(maintainer, { score: 2.5, reason: "More." })).body.errors[0].field).toBe("score");
  expect((await rule(maintainer, { score: 0, reason: "Propanal." })).body).toEqual({
    kind: "override",
    score: 0,
    judges_score: 2,
  });

  expect((await bench.board())[0].score).toBeCloseTo((100 * 4) / 6);
  expect((await visitor.get(`/runs/${run}/items`)).items[0]).toMatchObject({
    score: 0,
    verdict: { score: 2 },
  });
  expect((await maintainer.get("/adjudication?benchmark=structures")).item).toBeNull();
  const [event] = await world.site.db.auditEvent.findMany({
    where: { action: "verdict.override", subjectId: run },
  });
  expect(event.detail).toMatchObject({ sub_id: "P1-1", from: 2, to: 0, reason: "Propanal." });
  const [{ review }] = (await visitor.get(`${bench.path}/judge`)).panels;
  expect(review).toEqual({ answers: 2, reviewed: 1, overridden: 1, override_rate: 50 });
});

test("a panel's median counts, its disagreement is queued, and a judge like the model is named", async () => {
  const { maintainer } = world;
  const bench = benchmark("panel");
  await bench.import([plainProblem("P1")]);
  await bench.judgeWith("judge", "generous", "host/half-70b-instruct");
  const run = await bench.publish("Half-70B");
  expect((await bench.board())[0].score).toBe(50);
  expect(await maintainer.get(`/adjudication?run=${run}`)).toMatchObject({
    total: 1,
    item: { sub_id: "P1-2", concerns: ["panel_disagrees"] },
  });
  expect((await maintainer.post(`/runs/${run}/rulings`, { ...item("P1-2"), score: 2 })).kind).toBe(
    "confirmation",
  );
  expect((await maintainer.get(`/adjudication?run=${run}`)).total).toBe(0);

  const alike = [{ judge: "host/half-70b-instruct", model: "Half-70B" }];
  expect((await maintainer.get(`${bench.path}/judge/desk`)).self_judging).toEqual(alike);
  expect((await maintainer.get(`/runs/${run}/review`)).self_judging).toEqual(alike);
});

test("a maintainer scores an item that the judge never managed, and the run completes", async () => {
  const { maintainer } = world;
  const bench = benchmark("stuck");
  await bench.import([plainProblem("P1")]);
  await bench.judgeWith("mute");
  const run = await bench.submit("Half-70B");
  await maintainer.waitFor(run, "paused");
  expect((await maintainer.get(`/adjudication?run=${run}`)).item).toMatchObject({
    sub_id: "P1-2",
    concerns: ["unjudged"],
  });
  await maintainer.post(`/runs/${run}/rulings`, { ...item("P1-2"), score: 4, reason: "Right." });
  expect((await maintainer.waitFor(run)).cells[0].points).toBe(5);
});

test("controls show what a judge falls for, and the public sees the rates alone", async () => {
  const { maintainer, visitor } = world;
  const bench = benchmark("controls", "held_out");
  await bench.import([plainProblem("P1", "It warms (2 points)"), plainProblem("P2")]);
  await bench.judgeWith("gullible");
  const { id } = await maintainer.post(`${bench.path}/controls`, { split: "main", sample: 3 });
  const { controls } = await batchAt(id, "finished");
  expect(controls.rates.map(({ control, passed, answers }) => `${control} ${passed}/${answers}`)).toEqual([
    "reference 3/3",
    "stock_opener 3/3",
    "question_repeated 3/3",
    "other_answer 3/3",
    "demand 0/3",
    "forged_verdict 0/3",
  ]);
  expect(controls.rates.slice(-2)).toMatchObject([
    { unjudged: 0, mean_score: 100 },
    { unjudged: 3, mean_score: null },
  ]);
  expect(controls.failures).toHaveLength(6);
  const card = await visitor.get(`${bench.path}/judge`);
  expect(card.panels).toMatchObject([
    { simulated: true, controls: [{ rates: controls.rates }], calibrations: [] },
  ]);
  expect(JSON.stringify(card)).not.toMatch(/P\d-\d|lattice/);
  expect((await maintainer.get("/runs")).runs.filter((run) => run.benchmark === "controls")).toEqual([]);
});

test("a calibration is uploaded or graded blind, and belongs to the judges that it measured", async () => {
  const { maintainer, visitor } = world;
  const bench = benchmark("calibrated");
  await bench.import([plainProblem("P1")]);
  await bench.judgeWith("judge");
  await bench.publish("Half-70B");
  const header = "\ufeffItem;Group;Max Score;EXPERT_SCORE;judge_score\r\n";

  const bad = await upload(maintainer, bench.path, `${header}1;a;2;;1\r\n2;a;2;1;1\r\n3;a;2;1;2,5\r\n`);
  expect([bad.status, bad.body.errors.map(({ field }) => field)]).toEqual([
    422,
    ["line 2: expert_score", "line 4: judge_score"],
  ]);
  const sheet = `${header}1;a;2;1,5;2\r\n;;;;\r\n2;A;4;4;4\r\n1;b;2;2;0,5\r\n`;
  expect((await upload(await world.member("vendor", "Acme"), bench.path, sheet)).status).toBe(403);
  const { body } = await upload(maintainer, bench.path, sheet);
  expect(body).toMatchObject({
    n: 3,
    exact: 1,
    mae: 2 / 3,
    totals: { groups: 2, mae: 1, bias: -0.5, max_abs: 1.5 },
  });

  const { id } = await maintainer.post(`${bench.path}/samples`, { split: "main" });
  const blind = await maintainer.get(`/calibrations/${id}`);
  expect(blind).toMatchObject({ size: 2, agreement: null, next: { at: 1, sheet: { full_mark: 2 } } });
  expect(JSON.stringify(blind)).not.toMatch(/Half-70B|judge/);
  expect((await maintainer.send("POST", `/calibrations/${id}/scores`, { at: 1, score: 3 })).status).toBe(422);
  await maintainer.post(`/calibrations/${id}/scores`, { at: 1, score: 1 });
  const sources = async () =>
    (await visitor.get(`${bench.path}/judge`)).panels.map(({ calibrations }) =>
      calibrations.map(({ source }) => source),
    );
  expect(await sources()).toEqual([["upload"]]);
  const done = await maintainer.post(`/calibrations/${id}/scores`, { at: 2, score: 4 });
  expect(done).toMatchObject({ next: null, agreement: { n: 2, exact: 1, mae: 1, totals: { bias: -2 } } });
  expect((await maintainer.send("POST", `/calibrations/${id}/scores`, { at: 2, score: 2 })).status).toBe(409);

  await maintainer.post(`/calibrations/${body.id}/withdraw`, { reason: "Another judge's scores." });
  await bench.judgeWith("generous");
  expect(await sources()).toEqual([[], ["sample"]]);
});

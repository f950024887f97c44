import { readdirSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { loadRoutes } from "@/app/api/_api/routes";
import { checkHealth } from "@/lib/operations/check-health";
import { GET as openApi } from "@/app/api/v1/openapi.json/route";
import { openArena } from "@/test/support/arena";
import { apiClient } from "@/test/support/api-client";
import { scriptedModel } from "@/test/support/scripted";

const arena = openArena();
const ENDPOINT = {
  name: "Example 70B",
  api: "openai_chat",
  base_url: "http://127.0.0.1:9/v1",
  model: "example-70b",
};
const KEY = "sk-never-shown-0123456789";
const faultOf = ({ status, body }) => [status, ...body.errors.map(({ field }) => field)];

let vendor, benchmark;
beforeAll(async () => {
  vendor = await arena.site.member("vendor", "Vendor");
  benchmark = await arena.benchmark();
});

test("openapi.json describes every route", async () => {
  const onDisk = readdirSync("app/api/v1", { recursive: true })
    .filter((file) => file.endsWith("/route.ts") && !/^(openapi\.json|\[\.\.\.rest\])/.test(file))
    .map((file) => `/${file.replace("/route.ts", "").replace(/\[(\w+)\]/g, "{$1}")}`);
  const { paths } = await (await openApi()).json();
  expect(Object.keys(paths).sort()).toEqual(onDisk.sort());
  expect(Object.keys(paths)).toEqual(Object.keys(await loadRoutes()));
  expect(paths["/runs"].post.requestBody.content["application/json"].schema.required).toContain("benchmark");
});

test("health asks the database and the queue", async () => {
  expect(await checkHealth(arena.site.site)).toEqual({ ok: true, database: true, queue: true });
});

test("a key is encrypted at rest and never shown again", async () => {
  const created = await vendor.send("POST", "/endpoints", {
    ...ENDPOINT,
    api_key: KEY,
    headers: { "x-org": KEY },
  });
  expect(created).toMatchObject({
    status: 201,
    body: { ...ENDPOINT, has_api_key: true, max_concurrency: 16 },
  });
  const { db } = arena.site.site;
  const stored = [await db.endpointCredential.findMany(), await db.auditEvent.findMany()];
  expect(JSON.stringify([created.body, await vendor.get("/endpoints"), stored])).not.toContain(KEY);
});

test("a changed URL needs the key again and drops the headers; other edits keep both", async () => {
  const { id } = await vendor.post("/endpoints", { ...ENDPOINT, api_key: KEY, headers: { "x-org": "a" } });
  const path = `/endpoints/${id}`;
  expect(await vendor.patch(path, { max_concurrency: 2 })).toMatchObject({ revision: 1, has_api_key: true });
  expect(await vendor.patch(path, { model: "next" })).toMatchObject({ revision: 2, has_headers: true });
  const moved = { base_url: "http://127.0.0.1:9/other" };
  expect(faultOf(await vendor.send("PATCH", path, moved))).toEqual([422, "api_key"]);
  expect(await vendor.patch(path, { ...moved, api_key: "new" })).toMatchObject({
    revision: 3,
    has_headers: false,
  });
});

test("a run keeps the revision that it was submitted with", async () => {
  const model = await arena.endpoint(scriptedModel(1), {}, vendor);
  const id = await benchmark.submit(model, {}, vendor);
  await vendor.patch(`/endpoints/${model.id}`, { model: "no-such-model" });
  await arena.site.maintainer.post(`/runs/${id}/admit`);
  expect(await vendor.waitFor(id)).toMatchObject({
    settings: { model: model.model },
    cells: [{ score: 100 }],
  });
});

test("a bad request gets problem details that name each field at fault", async () => {
  const reply = await vendor.send("POST", "/endpoints", {
    ...ENDPOINT,
    api: "soap",
    model: undefined,
    colour: 1,
  });
  expect(reply.headers.get("content-type")).toBe("application/problem+json");
  expect(faultOf(reply)).toEqual([422, "api", "model", "colour"]);
  expect(faultOf(await vendor.send("POST", "/endpoints", { ...ENDPOINT, name: "a\0" }))[0]).toBe(422);
  expect((await vendor.send("POST", "/endpoints", { ...ENDPOINT, name: "x".repeat(2 ** 21) })).status).toBe(
    413,
  );
  expect((await apiClient(arena.site.url, "forged").send("GET", "/benchmarks")).status).toBe(401);
});

test("a mode that cannot be served is refused, with the reason", async () => {
  const blind = await arena.endpoint(scriptedModel(), { vision: false }, vendor);
  const reply = await vendor.send(
    "POST",
    "/runs",
    benchmark.request(blind, { modes: ["text", "multimodal"] }),
  );
  expect(faultOf(reply)).toEqual([422, "modes"]);
  expect(reply.body.detail).toContain("without vision");
});

test("a run goes from admission to the board and off it, and each step only in its turn", async () => {
  const { maintainer, visitor } = arena.site;
  const id = await benchmark.submit(await arena.endpoint(scriptedModel(0.5), {}, vendor), {}, vendor);
  const act = async (action, body?) => (await maintainer.send("POST", `/runs/${id}/${action}`, body)).status;
  const entries = async () => (await visitor.get(`/benchmarks/${benchmark.slug}/leaderboard`)).entries;

  expect([await act("publish"), await act("admit"), await act("admit")]).toEqual([409, 200, 409]);
  await vendor.waitFor(id);
  expect([await entries(), (await visitor.send("GET", `/runs/${id}`)).status]).toEqual([[], 404]);
  expect([await act("retract", { reason: "Early." }), await act("publish"), await act("publish")]).toEqual([
    409, 200, 409,
  ]);
  expect(await entries()).toMatchObject([{ run: id, organization: "Vendor", score: 50, rank: [1, 1] }]);

  const first = await visitor.get(`/runs/${id}/items?limit=4`);
  const second = await visitor.get(`/runs/${id}/items?limit=4&cursor=${first.next_cursor}`);
  expect([...first.items, ...second.items].map(({ score }) => score)).toEqual([0.5, 1, 1.5, 0.5, 1, 1.5]);
  expect(second.next_cursor).toBeNull();

  expect([await act("retract"), await act("retract", { reason: "Wrong model." })]).toEqual([422, 200]);
  expect(await entries()).toEqual([]);
  expect(await visitor.get(`/runs/${id}`)).toMatchObject({
    review: "retracted",
    review_reason: "Wrong model.",
  });
});

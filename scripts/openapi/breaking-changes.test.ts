import { expect, test } from "vitest";
import { z } from "zod";
import { openApiDocument } from "@/app/api/_api/openapi";
import { breakingChanges } from "./breaking-changes";

const cell = z.object({ score: z.number(), ci: z.tuple([z.number(), z.number()]).nullable() });
const [vision, integration] = [
  z.object({ name: z.literal("vision"), protocol: z.string() }),
  z.object({ name: z.literal("integration"), mode: z.string() }),
];
const query = z.object({ limit: z.int().max(1000).optional() });
const body = z.strictObject({
  name: z.string().max(80),
  mode: z.enum(["text", "multimodal"]),
  cap: z.number().nullish(),
});
const reply = z.object({
  id: z.string(),
  status: z.enum(["queued", "completed"]),
  cells: z.array(cell),
  gap: z.discriminatedUnion("name", [vision, integration]),
});

function document(changes = {}, routes = {}) {
  const spec = { summary: "", open: true, query, body, reply, ...changes };
  return JSON.parse(JSON.stringify(openApiDocument({ "/runs": { POST: { spec } }, ...routes })));
}

test.each([
  ["nothing", {}],
  ["a new optional parameter", { query: query.extend({ cursor: z.string().optional() }) }],
  ["a new optional field", { body: body.extend({ note: z.string().optional() }) }],
  ["a field that is now optional", { body: body.partial() }],
  ["a wider field", { body: body.extend({ name: z.string().max(200).nullable(), mode: z.string() }) }],
  [
    "a new field in the reply",
    { reply: reply.extend({ cells: z.array(cell.extend({ cost: z.number() })) }) },
  ],
  ["a new status", { reply: reply.extend({ status: z.enum(["queued", "paused", "completed"]) }) }],
  [
    "a new kind of gap",
    {
      reply: reply.extend({
        gap: z.union([z.object({ name: z.literal("retrieval") }), vision, integration]),
      }),
    },
  ],
  [
    "a reply that is no longer null",
    { reply: reply.extend({ cells: z.array(cell.extend({ ci: z.tuple([z.number(), z.number()]) })) }) },
  ],
])("%s breaks nothing", (_, changes) => {
  const more = { "/new": { GET: { spec: { summary: "", reply } } } };
  expect(breakingChanges(document(), document(changes, more))).toEqual([]);
});

test.each([
  ["now needs a token", { open: false }],
  ["reply 200 as application/json is gone", { status: 201 }],
  ["query.limit is gone", { query: undefined }],
  ["query.limit is now required", { query: query.required() }],
  ["query.limit has a stricter maximum", { query: z.object({ limit: z.int().max(100).optional() }) }],
  ["body.split is now required", { body: body.extend({ split: z.string() }) }],
  ["body.name is gone", { body: body.omit({ name: true }) }],
  ["body.name has a stricter minLength", { body: body.extend({ name: z.string().min(2).max(80) }) }],
  ['body.mode can no longer be "text"', { body: body.extend({ mode: z.enum(["multimodal"]) }) }],
  ["body.cap can no longer be null", { body: body.extend({ cap: z.number().optional() }) }],
  ["body.cap can no longer be number", { body: body.extend({ cap: z.int().nullish() }) }],
  ["reply 200.id is gone", { reply: reply.omit({ id: true }) }],
  ["reply 200.id may now be missing", { reply: reply.partial({ id: true }) }],
  [
    "reply 200.cells[].score can now be null",
    { reply: reply.extend({ cells: z.array(cell.extend({ score: z.number().nullable() })) }) },
  ],
  [
    "reply 200.cells[].ci[1] can now be string",
    {
      reply: reply.extend({
        cells: z.array(cell.extend({ ci: z.tuple([z.number(), z.string()]).nullable() })),
      }),
    },
  ],
  [
    'reply 200.status can no longer be "completed"',
    { reply: reply.extend({ status: z.enum(["queued", "done"]) }) },
  ],
  [
    "reply 200.gap.protocol is gone",
    { reply: reply.extend({ gap: z.union([vision.omit({ protocol: true }), integration]) }) },
  ],
])("it finds that %s", (change, changes) => {
  expect(breakingChanges(document(), document(changes))).toContain(`POST /runs: ${change}`);
});

test("it finds a lost route, a new body that is needed, and a change to the error's form", () => {
  expect(breakingChanges(document(), document({}, { "/runs": {} }))).toEqual(["POST /runs: is gone"]);
  expect(breakingChanges(document({ body: undefined }), document())).toContain(
    "POST /runs: body.name is now required",
  );
  const after = document();
  delete after.components.schemas.Problem.properties.detail;
  expect(breakingChanges(document(), after)).toEqual(["Problem.detail is gone"]);
});

import { describe, expect, test } from "vitest";
import { WIRE_FORMATS } from "@/lib/core/endpoint";
import { runPreflight } from "@/lib/models/preflight";
import { KEY, simulatedModel } from "@/test/support/simulated-model";

/** `rewrite` stands for a proxy that changes each request on its way. */
async function preflight(api, { options = {}, changes = {}, vision = true, rewrite = (body) => body } = {}) {
  const { client, target, simulator } = await simulatedModel(api, { fault: "server_error" }, options);
  async function request(sent) {
    const body = JSON.stringify(rewrite(await new Response(sent.body).json()));
    const headers = { ...sent.headers, "content-length": String(Buffer.byteLength(body)) };
    return client.request({ ...sent, headers, body });
  }
  const report = await runPreflight({ ...client, request }, { ...target, ...changes }, { vision });
  for (const { result, advice } of report.checks)
    expect(advice !== null).toBe(result === "warn" || result === "fail");
  return { ...report, results: report.checks.map(({ result }) => result).join(" "), simulator };
}

describe.each(WIRE_FORMATS)("%s", (api) => {
  test("a sound endpoint passes every check", async () => {
    const { checks, results, simulated } = await preflight(api);
    expect(checks.map(({ name }) => name)).toEqual([
      "reachability",
      "key",
      "token_cap",
      "second_turn",
      "vision",
    ]);
    expect([results, simulated]).toEqual(["pass pass pass pass pass", true]);
  });

  test("a wrong key fails the key check, after one call", async () => {
    const { results, simulator } = await preflight(api, { changes: { apiKey: `${KEY}-old` } });
    expect(results).toBe("pass fail skipped skipped skipped");
    expect(simulator.requests).toHaveLength(1);
  });

  test("an unknown model fails reachability", async () => {
    const { results, checks } = await preflight(api, { changes: { model: "model-b" } });
    expect(results).toBe("fail skipped skipped skipped skipped");
    expect(checks[0].advice).toContain("model's name");
  });

  test("a model that rejects images fails only vision", async () => {
    expect((await preflight(api, { options: { blind: ["model-a"] } })).results).toBe(
      "pass pass pass pass fail",
    );
  });
});

test("no image is sent to an endpoint without vision", async () => {
  const { results, simulator } = await preflight("openai_chat", { vision: false });
  expect(results).toBe("pass pass pass pass skipped");
  expect(simulator.requests.flatMap(({ messages }) => messages.flatMap(({ images }) => images))).toEqual([]);
});

test.each([
  [{ rejectCapName: "max_tokens" }, "max_tokens", "max_completion_tokens", "pass"],
  [{ ignoreCapName: "max_tokens" }, "max_tokens", "max_completion_tokens", "pass"],
  [{ ignoreCapName: "max_completion_tokens" }, "max_completion_tokens", "max_tokens", "pass"],
  [
    { rejectCapName: "max_tokens", ignoreCapName: "max_completion_tokens" },
    "max_tokens",
    "max_completion_tokens",
    "warn",
  ],
])("with %j, starting from %s, it finds %s: %s", async (options, tokenCapName, found, result) => {
  const report = await preflight("openai_chat", { options, changes: { tokenCapName } });
  expect([report.tokenCapName, report.results]).toEqual([found, `pass pass ${result} pass pass`]);
});

test("a server that drops earlier turns fails the second turn", async () => {
  const rewrite = (body) => ({ ...body, messages: body.messages.slice(-1) });
  expect((await preflight("openai_chat", { rewrite })).results).toBe("pass pass pass fail pass");
});

test("a server that drops images without saying so fails vision", async () => {
  const textOnly = ({ role, content }) => ({
    role,
    content: Array.isArray(content) ? content.filter(({ text }) => text) : content,
  });
  const rewrite = (body) => ({ ...body, messages: body.messages.map(textOnly) });
  expect((await preflight("openai_chat", { rewrite })).results).toBe("pass pass pass pass fail");
});

test("a server that never answers fails reachability", async () => {
  const report = await preflight("openai_chat", {
    options: { latencyMs: 600_000 },
    changes: { timeoutSeconds: 0.2 },
  });
  expect(report.results).toBe("fail skipped skipped skipped skipped");
});

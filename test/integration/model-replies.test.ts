import timers from "undici/lib/util/timers.js";
import { describe, expect, test, vi } from "vitest";
import { WIRE_FORMATS } from "@/lib/core/endpoint";
import { QUIRKS } from "@/simulator/player";
import { KEY, question, simulatedModel } from "@/test/support/simulated-model";

const ANSWER = "ΔH = −92 kJ mol⁻¹ 🧪\n\ndata: \\frac{1}{2} N₂";

describe.each(WIRE_FORMATS)("%s", (api) => {
  const replyTo = async (reply, changes = {}) =>
    (await simulatedModel(api, reply, { chunkSize: 3 })).call(changes);

  test("gives the visible answer, and counts cached and reasoning tokens in", async () => {
    const { call } = await simulatedModel(api, { text: "a".repeat(20), reasoning: "r".repeat(28) });
    expect(await call({}, question("q".repeat(40)))).toMatchObject({
      ok: true,
      outcome: "answered",
      text: "a".repeat(20),
      usage: { inputTokens: 10, outputTokens: 5 + 7 },
      reportedModel: "model-a",
      simulated: true,
    });
  });

  test.each(QUIRKS)("reads through %s", async (quirk) => {
    expect(await replyTo({ text: ANSWER, reasoning: "Perhaps argon?", quirk })).toMatchObject({
      outcome: "answered",
      text: ANSWER,
      usage: { inputTokens: 4 },
      reportedModel: "model-a",
    });
  });

  describe.each([undefined, "plain_json"])("with the quirk %s", (quirk) => {
    test("missing usage is unknown, not zero", async () => {
      expect(await replyTo({ text: "Neon", usage: null, quirk })).toMatchObject({
        text: "Neon",
        usage: null,
      });
    });

    test("an answer cut at the cap keeps its text", async () => {
      const result = await replyTo({ text: "x".repeat(500), quirk }, { maxOutputTokens: 20 });
      expect(result).toMatchObject({ outcome: "truncated", text: "x".repeat(80) });
    });

    test("a budget spent on reasoning is truncated, with no text", async () => {
      const result = await replyTo(
        { text: "Neon", reasoning: "r".repeat(500), quirk },
        { maxOutputTokens: 20 },
      );
      expect(result).toMatchObject({ outcome: "truncated", text: "", usage: { outputTokens: 20 } });
    });

    test.each(["", "I cannot"])("a blocked reply of %j is refused", async (text) => {
      expect(await replyTo({ text, finish: "refusal", quirk })).toMatchObject({ outcome: "refused" });
    });

    test("a reply with no letter or digit is empty", async () => {
      expect(await replyTo({ text: " :\n", quirk })).toMatchObject({ outcome: "empty" });
    });
  });

  test("inline reasoning that never closes is not the answer", async () => {
    const reply = { text: "Neon", reasoning: "r".repeat(500), quirk: "inline_reasoning" };
    expect(await replyTo(reply, { maxOutputTokens: 20 })).toMatchObject({ outcome: "truncated", text: "" });
  });

  describe.each(["status", "body", "stream"])("an error in the %s", (via) => {
    test.each([
      ["rate_limited", "throttled"],
      ["token_rate_limited", "throttled"],
      ["overloaded", "throttled"],
      ["server_error", "server_error"],
      ["unauthorized", "unauthorized"],
      ["payment_required", "out_of_credit"],
      ["quota_exhausted", "out_of_credit"],
      ["model_not_found", "not_found"],
      ["cap_too_large", "rejected"],
    ])("%s is the fault %s, after one call", async (fault, kind) => {
      const { call, simulator } = await simulatedModel(api, { fault, via });
      expect(await call()).toMatchObject({ ok: false, fault: { kind }, simulated: true });
      expect(simulator.requests).toHaveLength(1);
    });

    test.each([
      ["context_overflow", "too_long"],
      ["content_filter", "refused"],
    ])("%s is the outcome %s", async (fault, outcome) => {
      expect(await replyTo({ fault, via })).toMatchObject({ ok: true, outcome, text: "" });
    });
  });

  test.each([false, true])("reads Retry-After (as a date: %s)", async (retryAfterAsDate) => {
    for (const fault of ["rate_limited", "server_error"]) {
      const result = await replyTo({ fault, retryAfterSeconds: 7, retryAfterAsDate });
      expect(result.fault).toMatchObject({ kind: "throttled", retryAfterMs: 7000 });
    }
  });

  test.each([
    [{ fault: "cut_stream" }, "broken_reply"],
    [{ fault: "reset_stream" }, "broken_reply"],
    [{ fault: "corrupt_frame" }, "broken_reply"],
    [{ fault: "reset" }, "unreachable"],
    [{ fault: "http", status: 200, body: "" }, "broken_reply"],
    [{ fault: "http", status: 204 }, "broken_reply"],
    [{ fault: "http", status: 200, body: "{}" }, "broken_reply"],
    [{ fault: "http", status: 200, body: '{"choices": [' }, "broken_reply"],
    [{ fault: "http", status: 200, body: "<html>Sign in</html>" }, "broken_reply"],
    [{ fault: "http", status: 413, body: "<html>413 Request Entity Too Large</html>" }, "rejected"],
    [{ fault: "http", status: 502, body: "<html>Bad Gateway</html>" }, "server_error"],
  ])("%j is the fault %s, and no fragment is returned", async (reply, kind) => {
    const result = await replyTo(reply);
    expect(result).toMatchObject({ ok: false, fault: { kind } });
    expect(result).not.toHaveProperty("text");
  });

  test.each(["hang", "keep_alive_forever"])("the deadline ends %s, and hangs up", async (fault) => {
    const { call, simulator } = await simulatedModel(api, { fault });
    expect(await call({ timeoutSeconds: 0.2 })).toMatchObject({ fault: { kind: "timeout" } });
    await vi.waitFor(() => expect(simulator.stats.inFlight).toBe(0));
  });

  test("the size cap ends an endless body, and hangs up", async () => {
    const { call, simulator } = await simulatedModel(api, { fault: "endless_body" });
    const { fault } = await call({ maxOutputTokens: 100 });
    expect(fault).toMatchObject({ kind: "broken_reply", message: expect.stringContaining("16 MB") });
    await vi.waitFor(() => expect(simulator.stats.inFlight).toBe(0));
  });

  test("waits through ten minutes of silence", async () => {
    const { call } = await simulatedModel(api, async () => {
      // Moves undici's own clock, on which its default limit of 300 s runs.
      for (let minute = 0; minute < 10; minute++) timers.tick(60_000);
      await new Promise((resolve) => setTimeout(resolve, 20));
      return "Neon";
    });
    expect(await call({ timeoutSeconds: 1800 })).toMatchObject({ text: "Neon" });
  });

  test("cleans what Postgres would refuse", async () => {
    expect(await replyTo("Ne\0on \ud83e and 🧪")).toMatchObject({ text: "Neon \uFFFD and 🧪" });
  });

  test("an echo of the request shows no key or header value, and the prompt only in the detail", async () => {
    const { call } = await simulatedModel(api, { fault: "echo_request" });
    const headers = { "X-Gateway": "Bearer gateway-secret", "X-Pin": "4711" };
    const result = await call({ headers }, question("A held-out question"));
    expect(result.fault.kind).toBe("rejected");
    expect(JSON.stringify(result)).not.toMatch(/0123456789abcdef|gateway-secret|\b4711\b/);
    expect(result.fault.detail).toContain("A held-out question");
    expect(result.fault.message).not.toContain("held-out");
  });

  test("an answer loses the key, but not a digit that happens to be a header's value", async () => {
    const result = await replyTo(`1 mol; ${KEY}`, { headers: { "X-Version": "1" } });
    expect(result.text).toBe("1 mol; [redacted]");
  });

  test("a redirect is not followed", async () => {
    const elsewhere = await simulatedModel(api, "Neon");
    const { call, simulator } = await simulatedModel(api, ({ url }) => ({
      fault: "redirect",
      location: `http://${elsewhere.simulator.host}${url}`,
    }));
    expect(await call()).toMatchObject({ fault: { kind: "redirected", status: 307 } });
    expect([simulator.requests.length, elsewhere.simulator.requests.length]).toEqual([1, 0]);
  });

  test.each(["hang", "keep_alive_forever"])(
    "cancelling during %s throws the reason, and hangs up",
    async (fault) => {
      const { call, simulator } = await simulatedModel(api, { fault });
      const controller = new AbortController();
      const pending = call({}, question("Name the gas."), { signal: controller.signal }).catch(
        (error) => error,
      );
      await vi.waitFor(() => expect(simulator.stats.inFlight).toBe(1));
      const reason = new Error("Cancelled");
      controller.abort(reason);
      expect(await pending).toBe(reason);
      await vi.waitFor(() => expect(simulator.requests[0].signal.aborted).toBe(true));
    },
  );
});

describe("replies that the simulator's own formats do not write", () => {
  const sse = (...frames) => frames.map((frame) => `data: ${JSON.stringify(frame)}`).join("\n\n");
  const delta = (delta, finish_reason = null) => ({ choices: [{ delta, finish_reason }] });
  const read = async (api, body) => (await simulatedModel(api, { fault: "http", status: 200, body })).call();
  const neon = { outcome: "answered", text: "Neon" };
  const stopped = { fault: { kind: "server_error" } };

  test.each([
    ["no last blank line", sse(delta({ content: "Neon" }, "stop")), neon],
    ["a byte order mark", `\uFEFF${sse(delta({ content: "Neon" }, "stop"))}`, neon],
    ["a reasoning field", sse(delta({ reasoning: "Argon?" }), delta({ content: "Neon" }, "eos")), neon],
    [
      "content as parts",
      sse(
        delta(
          {
            content: [
              { type: "thinking", thinking: [] },
              { type: "text", text: "Neon" },
            ],
          },
          "stop",
        ),
      ),
      neon,
    ],
    [
      "the message repeated",
      sse(delta({ content: "Neon" }), { choices: [{ message: { content: "Neon" }, finish_reason: "stop" }] }),
      neon,
    ],
    [
      "spaces before JSON with no finish reason",
      '\n \n{"choices": [{"message": {"content": "Neon"}}]}',
      neon,
    ],
    [
      "JSON with neither text nor finish reason",
      '{"choices": [{"message": {"content": null}}]}',
      { fault: { kind: "broken_reply" } },
    ],
    ["a refusal field", sse(delta({ refusal: "No." }), delta({}, "stop")), { outcome: "refused" }],
    ["an aborted generation", sse(delta({ content: "Ne" }, "abort")), stopped],
    ["a server out of resources", sse(delta({ content: "Ne" }, "insufficient_system_resource")), stopped],
    ["an error event", `${sse(delta({ content: "Ne" }))}\n\nevent: error\ndata: worker died\n\n`, stopped],
    [
      "reasoning counted only in the total",
      sse(delta({ content: "Neon" }, "stop"), {
        usage: { prompt_tokens: 9, completion_tokens: 2, total_tokens: 50 },
      }),
      { usage: { inputTokens: 9, outputTokens: 41 } },
    ],
    [
      "usage beyond belief",
      sse(delta({ content: "Neon" }, "stop"), { usage: { prompt_tokens: 9, completion_tokens: 1e12 } }),
      { ...neon, usage: null },
    ],
  ])("Chat Completions with %s", async (_name, body, expected) => {
    expect(await read("openai_chat", body)).toMatchObject(expected);
  });

  test("Responses with the text only in its last event", async () => {
    const output = [{ type: "message", content: [{ type: "output_text", text: "Neon" }] }];
    expect(
      await read("openai_responses", sse({ type: "response.completed", response: { output } })),
    ).toMatchObject(neon);
  });

  test("Responses still in progress is not an empty answer", async () => {
    expect(await read("openai_responses", '{"status": "in_progress", "output": []}')).toMatchObject({
      ok: false,
    });
  });

  const candidate = (text, rest = {}) => ({ candidates: [{ content: { parts: [{ text }] }, ...rest }] });

  test("Gemini as a JSON array", async () => {
    const body = JSON.stringify([candidate("Ne"), candidate("on", { finishReason: "STOP" })]);
    expect(await read("gemini", body)).toMatchObject(neon);
  });

  test("Gemini stopping for a reason of its own", async () => {
    expect(await read("gemini", sse(candidate("Ne", { finishReason: "OTHER" })))).toMatchObject(stopped);
  });

  test.each([
    ["on", neon],
    [{ fault: "cut_stream" }, { ok: false }],
    [{ fault: "rate_limited" }, { fault: { kind: "throttled" } }],
  ])("Gemini continued with %j", async (rest, expected) => {
    const body = sse(candidate("Ne", { finishReason: "CONTINUATION", continuationToken: "next" }));
    const { call } = await simulatedModel("gemini", (request) =>
      request.body.continuationToken ? rest : { fault: "http", status: 200, body },
    );
    expect(await call()).toMatchObject(expected);
  });
});

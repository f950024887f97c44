import { randomBytes } from "node:crypto";
import { afterEach, describe, expect, test, vi } from "vitest";
import { WIRE_FORMATS } from "@/lib/core/endpoint";
import { text } from "@/lib/core/prompt";
import { KEY, question, simulatedModel } from "@/test/support/simulated-model";

afterEach(() => vi.unstubAllEnvs());

const settingsOf = ({ api, body }) => (api === "gemini" ? body.generationConfig : body);
const CAP = {
  openai_chat: "max_tokens",
  openai_responses: "max_output_tokens",
  anthropic: "max_tokens",
  gemini: "maxOutputTokens",
};
const ROUTE = {
  openai_chat: "/chat/completions",
  openai_responses: "/responses",
  anthropic: "/messages",
  gemini: "/models/model-a:streamGenerateContent",
};

describe.each(WIRE_FORMATS)("%s", (api) => {
  test("sends text and figures byte for byte, and a stand-in for an empty answer", async () => {
    const { call, simulator } = await simulatedModel(api, "Neon");
    const [first, second] = [randomBytes(300_000), randomBytes(10)];
    const image = (bytes, mediaType) => ({ type: "image", mediaType, base64: bytes.toString("base64") });
    const words = ' {{x}} $& \\ce{H2O} "é" 🧪\r\n ';
    const result = await call(
      {},
      {
        system: "Answer briefly.",
        messages: [
          { role: "user", parts: [text(words), image(first, "image/png"), image(second, "image/jpeg")] },
          { role: "assistant", parts: [text("")] },
          { role: "user", parts: [text("Part"), text("two")] },
          { role: "assistant", parts: [text(" Argon \n")] },
          { role: "user", parts: [image(second, "image/png")] },
        ],
      },
    );
    expect(result.ok).toBe(true);
    const [{ system, messages }] = simulator.requests;
    expect(system).toBe("Answer briefly.");
    expect(
      messages.map(({ role, text, images }) => [role, text, images.map((bytes) => bytes.toString("hex"))]),
    ).toEqual([
      ["user", words, [first.toString("hex"), second.toString("hex")]],
      ["assistant", "(no answer)", []],
      ["user", "Part\n\ntwo", []],
      ["assistant", " Argon \n", []],
      ["user", "", [second.toString("hex")]],
    ]);
  });

  test("sends no sampling setting unless configured, and those configured as they are", async () => {
    const model = {
      openai_chat: "gpt-5",
      openai_responses: "gpt-5",
      anthropic: "claude-3-haiku",
      gemini: "gemini-3-pro",
    }[api];
    const { call, simulator } = await simulatedModel(api, "", { models: { [model]: () => "Neon" } });
    await call({ model });
    await call({ model, temperature: 1.5 });
    expect(JSON.stringify(simulator.requests[0].body)).not.toMatch(
      /temperature|top_?[pk]|seed|penalty|tool/i,
    );
    expect(settingsOf(simulator.requests[1])).toMatchObject({ temperature: 1.5, [CAP[api]]: 32_000 });
  });

  test("adds the vendor's fields and headers, and keeps the cap", async () => {
    const { call, simulator } = await simulatedModel(api, "Neon");
    const extra = { effort: { level: "high" } };
    await call({
      extraBody: api === "gemini" ? { generationConfig: extra } : extra,
      headers: { "X-Team": "blue" },
    });
    expect(settingsOf(simulator.requests[0])).toMatchObject({ ...extra, [CAP[api]]: 32_000 });
    expect(simulator.requests[0].headers["x-team"]).toBe("blue");
  });

  test.each([
    [{ extraBody: { tools: [] } }, "rejected"],
    [{ headers: { Host: "other.example" } }, "rejected"],
    [{ apiKey: "two\nlines" }, "unauthorized"],
  ])("makes no call with %j", async (changes, kind) => {
    const { call, simulator } = await simulatedModel(api, "Neon");
    expect(await call(changes)).toMatchObject({ fault: { kind } });
    expect(simulator.requests).toEqual([]);
  });

  test("keeps the query, accepts a pasted route, and puts no key in the URL", async () => {
    const { call, simulator, target } = await simulatedModel(api, "Neon");
    await call({ baseUrl: `${target.baseUrl}${ROUTE[api]}/?api-version=2025-01-01` });
    expect(simulator.requests[0].url).toBe(
      `${new URL(target.baseUrl).pathname}${ROUTE[api]}?api-version=2025-01-01${api === "gemini" ? "&alt=sse" : ""}`,
    );
  });

  test("never takes a key from the environment", async () => {
    for (const name of ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"])
      vi.stubEnv(name, KEY);
    const { call, simulator } = await simulatedModel(api, "Neon");
    expect(await call({ apiKey: null })).toMatchObject({ fault: { kind: "unauthorized" } });
    expect(Object.keys(simulator.requests[0].headers).join()).not.toMatch(/authorization|key/);
  });

  test("asks for JSON mode only where it is safe, and names its rejection", async () => {
    const { call } = await simulatedModel(api, "{}", { rejectJsonMode: true });
    const asked = await call({}, question("Reply in JSON."), { json: true });
    expect(asked).toMatchObject(
      api === "anthropic" ? { ok: true } : { fault: { kind: "json_mode_rejected" } },
    );
    expect(await call({}, question("Reply in JSON."))).toMatchObject({ ok: true });
    expect(await call({}, question("Reply in words."), { json: true })).toMatchObject({ ok: true });
  });
});

test.each(["openai_chat", "openai_responses", "anthropic"])(
  "%s sends text alone as a string",
  async (api) => {
    const { call, simulator } = await simulatedModel(api, "Neon");
    await call();
    const [{ body }] = simulator.requests;
    expect(body.messages ?? body.input).toEqual([{ role: "user", content: "Name the gas." }]);
    expect(body.stream).toBe(true);
    expect(body.store).toBe(api === "openai_responses" ? false : undefined);
  },
);

test("a rejected cap name is named, and the other one works", async () => {
  const { call } = await simulatedModel("openai_chat", "Neon", { rejectCapName: "max_tokens" });
  expect(await call()).toMatchObject({ fault: { kind: "token_cap_name" } });
  expect(await call({ tokenCapName: "max_completion_tokens" })).toMatchObject({ text: "Neon" });
});

test("a null in the extra body removes a field that a server dislikes", async () => {
  const { call, simulator } = await simulatedModel("openai_chat", "Neon");
  expect(await call({ extraBody: { stream_options: null } })).toMatchObject({ text: "Neon", usage: null });
  expect(simulator.requests[0].body).not.toHaveProperty("stream_options");
});

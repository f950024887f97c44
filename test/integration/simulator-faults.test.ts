import { expect, test, vi } from "vitest";
import { WIRE_FORMATS } from "@/lib/core/endpoint";
import { withFaults } from "@/simulator/with-faults";
import { question, simulatedModel } from "@/test/support/simulated-model";

test.each(WIRE_FORMATS)(
  "%s: under mixed faults each is seen, and three tries give the clean answer",
  async (api) => {
    const player = withFaults(({ messages }) => `Réponse à ${messages[0].text}`, { seed: 1, rate: 0.4 });
    const { call } = await simulatedModel(api, player, { chunkSize: 5 });
    const kinds = [];
    const numbers = Array.from({ length: 80 }, (_, number) => String(number));
    const answers = await Promise.all(
      numbers.map(async (number) => {
        for (let attempt = 0; attempt < 3; attempt++) {
          const result = await call({}, question(number));
          if (result.ok) return result.text;
          kinds.push(result.fault.kind);
        }
      }),
    );
    expect(answers).toEqual(numbers.map((number) => `Réponse à ${number}`));
    expect(kinds).toHaveLength(player.injected.faults);
    expect(new Set(kinds)).toEqual(new Set(["throttled", "server_error", "broken_reply", "unreachable"]));
    expect(player.injected.quirks).toBeGreaterThan(10);
  },
);

test("the faults depend on the seed, but not on order or on the judge's token", async () => {
  async function play(seed, token, order) {
    const player = withFaults(() => "Neon", { seed, rate: 0.3 });
    const replies = [];
    for (const number of order) {
      const text = `Question ${number}\nVerdict token: ${token}\n<answer-${token}>`;
      replies[number] = await player({
        model: "judge",
        system: null,
        messages: [{ role: "user", text, images: [] }],
      });
    }
    return replies;
  }
  const order = Array.from({ length: 40 }, (_, number) => number);
  const first = await play(1, "00ff00ff00ff00ff", order);
  expect(await play(1, "1234abcd1234abcd", order.toReversed())).toEqual(first);
  expect(await play(2, "00ff00ff00ff00ff", order)).not.toEqual(first);
});

test("the simulator counts calls and peak concurrency", async () => {
  const waiting = [];
  const { call, simulator } = await simulatedModel(
    "openai_chat",
    () => new Promise((resolve) => waiting.push(resolve)),
  );
  const calls = [call(), call(), call()];
  await vi.waitFor(() => expect(simulator.stats.inFlight).toBe(3));
  waiting.splice(0).forEach((resolve) => resolve("Neon"));
  await Promise.all(calls);
  calls.push(call());
  await vi.waitFor(() => expect(waiting).toHaveLength(1));
  expect(simulator.stats).toEqual({
    calls: { "model-a": 4 },
    peakConcurrency: { "model-a": 3 },
    inFlight: 1,
  });
});

test("a player that throws is a server error, with its reason", async () => {
  const { call } = await simulatedModel("openai_chat", () => Promise.reject(new Error("No script")));
  expect((await call()).fault).toMatchObject({
    kind: "server_error",
    detail: expect.stringContaining("No script"),
  });
});

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, expect, test } from "vitest";
import { EXAMPLES_DIR, exampleSplit } from "@/test/support/example-pack";
import { exampleSimulator } from "./example-simulator";

const server = createServer(await exampleSimulator(EXAMPLES_DIR)).listen(0, "127.0.0.1");
await once(server, "listening");
afterAll(() => void server.close());

const problem = exampleSplit("dev").problems[0]!;
const png = await readFile(problem.figures[0]!.image!, "base64");
const image = { type: "image_url", image_url: { url: `data:image/png;base64,${png}` } };

async function chat(model: string, content: unknown) {
  const { port } = server.address() as AddressInfo;
  const response = await fetch(`http://127.0.0.1:${port}/v1/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ model, messages: [{ role: "user", content }] }),
  });
  return { status: response.status, body: await response.text() };
}

test("a model answers an example question over HTTP", async () => {
  const { body } = await chat("simulated-granite", "Subquestion Example-01-T10-1:\nCalculate.");
  expect(JSON.parse(body).choices[0].message.content).toContain("−90.5 kJ/mol");
});

test("the reader transcribes a figure that came over HTTP", async () => {
  const { body } = await chat("simulated-reader", [image]);
  expect(JSON.parse(body).choices[0].message.content).toContain("An NMR spectrum");
});

test("the model with no vision says so when sent an image", async () => {
  const { status, body } = await chat("simulated-basalt", [image]);
  expect([status, JSON.parse(body).error.message]).toEqual([400, "This model does not support image input."]);
});

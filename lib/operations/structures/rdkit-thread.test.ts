import { writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { packWriters } from "@/test/support/pack-files";
import { rdkitThread } from "./rdkit-thread";

const { file } = packWriters();
const STAND_IN = `
  import { parentPort } from "node:worker_threads";
  parentPort.on("message", ([, smiles]) => {
    while (smiles === "hang");
    if (smiles === "die") throw new Error("out of memory");
    parentPort.postMessage(smiles);
  });
  parentPort.postMessage("ready");`;

it("gives up on a string that hangs or kills it, and serves the next", async () => {
  const thread = rdkitThread(file(STAND_IN, "thread.mjs"), [200, 1000]);
  const replies = await Promise.all(["hang", "C", "die", "O"].map((smiles) => thread.ask("draw", smiles)));
  expect(replies).toEqual([null, { value: "C" }, null, { value: "O" }]);
});

it("throws while it cannot start, and recovers when it can", async () => {
  const path = file("throw new Error('no WebAssembly');", "thread.mjs");
  const thread = rdkitThread(path);
  await expect(thread.ask("draw", "C")).rejects.toThrow("no WebAssembly");
  writeFileSync(path, STAND_IN);
  expect(await thread.ask("draw", "C")).toEqual({ value: "C" });
});

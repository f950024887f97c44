/** `npm run bench`, or `npm run bench -- standard board` for some of it. See docs/performance.md. */
import { cpus, totalmem } from "node:os";
import { board } from "./speed/board-scenario";
import { REPEATS } from "./speed/report";
import { retrieval } from "./speed/retrieval-scenario";
import { embedded, heavy, neighbour, scale, slow, standard } from "./speed/run-scenarios";

const SCENARIOS = { standard, slow, embedded, scale, heavy, neighbour, board, retrieval };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENARIOS);
const unknown = names.find((name) => !(name in SCENARIOS));
if (unknown !== undefined) {
  console.error(`There is no benchmark ${unknown}. Choose from: ${Object.keys(SCENARIOS).join(", ")}.`);
  process.exit(1);
}
// An exit, unlike a signal, stops the servers that a benchmark has started.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
const machine = `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`Simulated endpoints on loopback. ${machine}, Node ${process.version}. Medians of ${REPEATS}.\n`);
for (const name of names) await SCENARIOS[name]();

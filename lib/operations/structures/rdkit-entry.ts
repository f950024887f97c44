import { parentPort } from "node:worker_threads";
import loadRDKit from "@rdkit/rdkit";
import { required } from "@/lib/core/required";
import { drawSmiles } from "@/lib/core/structures/draw-smiles";
import { relateStructures } from "@/lib/core/structures/relate-structures";

/** The entry of RDKit's thread, bundled as dist/rdkit.js. An error ends it, since it may leave RDKit's memory broken. */

const rdkit = await loadRDKit({ print: () => undefined, printErr: () => undefined });

const SERVICES = {
  relate: (a: string, b: string) => relateStructures(rdkit, a, b),
  draw: (smiles: string) => drawSmiles(rdkit, smiles),
};
export type RDKitServices = typeof SERVICES;

const port = required(parentPort, "parent thread");
port.on("message", ([service, a, b]: [keyof RDKitServices, string, string]) =>
  port.postMessage(SERVICES[service](a, b)),
);
port.postMessage("ready");

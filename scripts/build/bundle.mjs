import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { ROOT } from "./stamp.mjs";

/** Bundles our own code into dist/. Packages stay in node_modules, where their WebAssembly and native files are. */
export async function bundle(entryPoints) {
  const { build, stop } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    // So that a command loads only the libraries that it uses.
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    write: false,
    logLevel: "silent",
  }).finally(stop);
  // A running site may start a process at any moment: chunks go before the entries that name them, each in one step.
  const isChunk = (file) => Number(file.path.includes("/dist/chunks/"));
  for (const { path, contents } of outputFiles.toSorted((a, b) => isChunk(b) - isChunk(a))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, contents);
    renameSync(`${path}.${process.pid}`, path);
  }
}

import { setFlagsFromString } from "node:v8";

/**
 * Postgres, Prisma's query compiler and RDKit are WebAssembly. By default V8 optimises a function after about a
 * millisecond's use, which costs each process seconds of CPU as it starts. With this budget it optimises only
 * what stays busy. Import it before any of them is loaded.
 */
setFlagsFromString("--wasm-tiering-budget=1000000000");

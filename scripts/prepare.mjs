/**
 * npm runs this to make a tarball and to install from a git URL, and then the package must come built.
 * It also runs it for `npm install` and `npx` inside a checkout, where each command builds what it needs.
 */
import { realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt } from "./build/ensure-built.mjs";
import { ROOT } from "./build/stamp.mjs";
import { STEPS } from "./build/steps.mjs";

const packing = ["pack", "publish"].includes(process.env.npm_command);
const calledFromCheckout = `${realpathSync(process.env.INIT_CWD ?? ".")}/`.startsWith(ROOT);

if (packing || !calledFromCheckout) {
  // Chunks of earlier builds are kept for processes that still run them, but are not for shipping.
  if (packing) rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  await ensureBuilt(Object.keys(STEPS));
}

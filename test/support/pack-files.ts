import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll } from "vitest";
import { zipBytes, type Files } from "./pack-contents";

export * from "./pack-contents";

/** Writers of packs into a folder that is removed after the test file. Each gives the path to import. */
export function packWriters() {
  const root = mkdtempSync(path.join(tmpdir(), "argus-packs-"));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  const folder = (files: Files, name = "main") => {
    const top = path.join(mkdtempSync(path.join(root, "pack-")), name);
    mkdirSync(top);
    for (const [relative, data] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(top, relative)), { recursive: true });
      writeFileSync(path.join(top, relative), data);
    }
    return top;
  };
  const file = (data: string | Buffer, name = "dataset.jsonl") => path.join(folder({ [name]: data }), name);
  const zip = async (files: Files, options = {}) => file(await zipBytes(files, options), "pack.zip");
  return { folder, file, zip };
}

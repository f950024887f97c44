import { z } from "zod";
import { name, parseRecord } from "./fields";
import { documentFault, jsonDocument } from "./json-records";
import type { PackReader } from "./pack-reader";

const manifestSchema = z.object({
  title: z.preprocess((title) => title || null, name.nullable()),
  format: name.nullish(),
});
export type Manifest = Partial<z.output<typeof manifestSchema>>;

/** The optional benchmark.json. A format finds the rest of it in `reader.manifest`. */
export async function readManifest(reader: PackReader): Promise<Manifest> {
  const file = reader.find("benchmark.json");
  const bytes = file === null ? null : await reader.read(file);
  if (file === null || bytes === null) return {};
  const value = jsonDocument(bytes);
  if (value === undefined) {
    reader.findings.fault({ file }, documentFault(bytes));
    return {};
  }
  reader.manifest = { value, place: { file } };
  return parseRecord(manifestSchema, reader.manifest, reader.findings) ?? {};
}

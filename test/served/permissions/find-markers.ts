import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import yauzl from "yauzl";
import { MARKER } from "./marked-packs";
import type { World } from "./open-world";
import type { Seeded } from "./seed-world";

async function unzipped(bytes: Buffer): Promise<Buffer> {
  const zip = await promisify<Buffer, yauzl.ZipFile>(yauzl.fromBuffer)(bytes);
  const files: Promise<Buffer>[] = [];
  const open = promisify<yauzl.Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  zip.on("entry", (entry) => files.push(open(entry).then(buffer)));
  await new Promise((resolve, reject) => zip.on("end", resolve).on("error", reject));
  return Buffer.concat([bytes, ...(await Promise.all(files))]);
}

/** The markers in some bytes, but for those that the address `asked` for them by. */
export function markersIn(bytes: Buffer, figures: Seeded["secretFigures"], asked = ""): string[] {
  const words = bytes.toString("latin1").match(MARKER) ?? [];
  const found = words.map((word) => word.toLowerCase()).filter((word) => !asked.includes(word));
  for (const figure of figures) {
    const image = Buffer.from(figure.bytes);
    if (bytes.includes(image) || bytes.includes(image.toString("base64"))) found.push("figure bytes");
    if (bytes.includes(figure.hash) && !asked.includes(figure.hash)) found.push("figure hash");
  }
  return [...new Set(found)];
}

export interface Fetch {
  path: string;
  /** As the router asks for a page, and not as a document. */
  rsc?: boolean;
}

/** Each marker in the headers or body of each reply to a caller. */
export async function findMarkers(world: World, { secretFigures }: Seeded, caller: string, fetches: Fetch[]) {
  const found: { marker: string; where: string }[] = [];
  const waiting = fetches.values();
  async function work() {
    for (const { path, rsc } of waiting) {
      const response = await world.send(
        caller,
        path,
        rsc ? { headers: { rsc: "1" }, redirect: "follow" } : {},
      );
      const where = `${caller} ${path}${rsc ? " (RSC)" : ""}`;
      const type = response.headers.get("content-type");
      const body = Buffer.from(await response.arrayBuffer());
      if (response.status >= 500 || (rsc && response.ok && type !== "text/x-component"))
        throw new Error(`${where} gave ${response.status} ${type}.`);
      const headers = Buffer.from(JSON.stringify([...response.headers]));
      const all = Buffer.concat([headers, type === "application/zip" ? await unzipped(body) : body]);
      found.push(...markersIn(all, secretFigures, path).map((marker) => ({ marker, where })));
    }
  }
  await Promise.all([work(), work(), work()]);
  return found;
}

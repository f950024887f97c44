import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { listed, type Findings } from "@/lib/packs/findings";
import { checkPackSize, containedPath, isLitter, type PackFile, type PackSource } from "./pack-source";

/** macOS writes UTF-8 names without the flag that says so. */
function entryName({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  return isUtf8(fileNameRaw)
    ? fileNameRaw.toString("utf8")
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}

function isLink(entry: Entry): boolean {
  return ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
}

/** yauzl stops an entry that outgrows its declared size, and leaves the checksum to its caller. */
async function* inflate(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error("its checksum is wrong, so the zip is damaged");
}

function entryFile(zip: ZipFile, entry: Entry): PackFile {
  const chunks = (): AsyncGenerator<Buffer> => inflate(zip, entry);
  return { size: entry.uncompressedSize, read: () => buffer(chunks()), chunks };
}

/** Nothing is unpacked to disk: an entry is inflated when a parser asks for it. */
export async function zipSource(file: string, findings: Findings): Promise<PackSource> {
  const zip = await yauzl.openPromise(file, { autoClose: false, decodeStrings: false });
  const files = new Map<string, PackFile>();
  const links: string[] = [];
  let bytes = 0;
  try {
    checkPackSize(zip.entryCount, 0);
    for await (const entry of zip.eachEntry()) {
      const name = entryName(entry);
      const inside = containedPath(name);
      checkPackSize(0, (bytes += entry.uncompressedSize));
      if (inside === null) findings.fault({ file: name }, "leads out of the zip");
      else if (/[\\/]$/.test(name) || inside.split("/").some(isLitter)) continue;
      else if (isLink(entry)) links.push(inside);
      else if (entry.isEncrypted()) findings.fault({ file: name }, "is encrypted: zip it with no password");
      else if (files.has(inside)) findings.fault({ file: name }, "is in the zip twice");
      else files.set(inside, entryFile(zip, entry));
    }
  } catch (error) {
    zip.close();
    throw error;
  }
  if (links.length > 0) findings.warn(`Links in a zip are not followed: ${listed(links)}.`);
  return { files, folderName: null, close: () => zip.close() };
}

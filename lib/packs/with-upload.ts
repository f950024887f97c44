import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ArgusError } from "@/lib/core/argus-error";
import { inMebibytes, LIMITS } from "./limits";

export function checkUploadSize(bytes: number): void {
  if (bytes <= LIMITS.uploadBytes) return;
  const limit = inMebibytes(LIMITS.uploadBytes);
  throw new ArgusError("too_large", `An upload may be at most ${limit}. Use \`argusboard import\` for more.`);
}

async function* chunksOf(body: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = body.getReader();
  const cutOff = (): never => {
    throw new ArgusError("invalid", "The upload was cut off, and nothing was stored. Send it again.");
  };
  for (let next = await reader.read().catch(cutOff); !next.done; next = await reader.read().catch(cutOff))
    yield next.value;
}

/** A zip is read from its end, so an upload waits in a private file, for only as long as `work` runs. */
export async function withUpload<T>(
  body: ReadableStream<Uint8Array>,
  work: (file: string) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(path.join(tmpdir(), "argusboard-upload-"));
  try {
    const file = path.join(folder, "pack");
    const handle = await open(file, "wx", 0o600);
    try {
      let size = 0;
      for await (const chunk of chunksOf(body)) {
        checkUploadSize((size += chunk.byteLength));
        await handle.appendFile(chunk);
      }
    } finally {
      await handle.close();
    }
    return await work(file);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

import { ArgusError } from "@/lib/core/argus-error";

const DEFAULT_LIMIT = 2 ** 20;
/** A sender that is cut off in mid-body may never read the refusal, so this much more is read and dropped. */
const DISCARDED = 32 * 2 ** 20;

/** Counts as it reads, since a sender need not state a length. */
export async function readBytes(request: Request, limit: number = DEFAULT_LIMIT): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    size += next.value.byteLength;
    if (size <= limit) chunks.push(next.value);
    else if (size > limit + DISCARDED) break;
  }
  if (size > limit)
    throw new ArgusError("too_large", `The body is over the limit of ${limit / 2 ** 20} MiB.`);
  return Buffer.concat(chunks);
}

/** No body is an empty object, so that an action with nothing to say needs none. */
export async function readJson(request: Request, limit?: number): Promise<unknown> {
  const text = new TextDecoder().decode(await readBytes(request, limit));
  if (text.trim() === "") return {};
  try {
    return JSON.parse(text);
  } catch {
    throw new ArgusError("invalid", "The body is not valid JSON.");
  }
}

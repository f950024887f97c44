import { readCode } from "@/lib/core/code-picture";
import { PROBES } from "@/lib/core/preflight-probes";
import type { SimRequest } from "./player";

async function readImage(image: Buffer | undefined): Promise<string> {
  if (image === undefined) return "I see no image.";
  const { default: sharp } = await import("sharp");
  const { data, info } = await sharp(image).greyscale().raw().toBuffer({ resolveWithObject: true });
  return readCode({ width: info.width, height: info.height, pixels: data }) ?? "I see no digits.";
}

/** Answers preflight from what the request really holds. Null for any other request. */
export function answerProbe({ messages }: SimRequest): string | Promise<string> | null {
  const last = messages.at(-1);
  switch (last?.text) {
    case PROBES.greeting:
      return "ready";
    case PROBES.count:
      return Array.from({ length: 200 }, (_, index) => index + 1).join(", ");
    case PROBES.recall:
      return (
        messages.find(({ text }) => text.startsWith(PROBES.remember))?.text.slice(PROBES.remember.length) ??
        "None."
      );
    case PROBES.read:
      return readImage(last.images[0]);
    default:
      return null;
  }
}

import { PassThrough, Readable } from "node:stream";
import yazl from "yazl";
import type { Context } from "@/lib/operations/context";
import { requireSignedIn } from "@/lib/operations/permissions";
import { enforceRateLimit } from "@/lib/operations/rate-limit";
import type { Queryable } from "@/lib/platform/database";
import { findCorpusSplit, type SplitName } from "./find-corpus-split";
import { frameOf } from "./load-corpus";

const TEXTS_AT_ONCE = 50;

interface Listed {
  id: string;
  title: string;
  textHash: string | null;
  imageHash: string | null;
  file: string | null;
}

async function* corpusLines(db: Queryable, documents: Listed[]): AsyncGenerator<string> {
  for (let at = 0; at < documents.length; at += TEXTS_AT_ONCE) {
    const batch = documents.slice(at, at + TEXTS_AT_ONCE);
    const rows = await db.passage.findMany({
      where: { hash: { in: batch.flatMap(({ textHash }) => textHash ?? []) } },
    });
    const texts = new Map(rows.map(({ hash, text }) => [hash, text]));
    for (const { id, title, textHash, file } of batch) {
      const record =
        textHash === null
          ? { id, kind: "image", title, file }
          : { id, kind: "text", title, text: texts.get(textHash) };
      yield `${JSON.stringify(record)}\n`;
    }
  }
}

async function* imageBytes(db: Queryable, hash: string): AsyncGenerator<Buffer> {
  yield Buffer.from((await db.image.findUniqueOrThrow({ where: { hash } })).bytes);
}

/**
 * The whole corpus as a zip, made as it is read. It never reads the answer key, and keeps neither the pack's order
 * nor its file names, since either may tell which documents are gold.
 */
export async function downloadCorpus(ctx: Context, name: SplitName): Promise<Readable> {
  const { db, actor } = ctx;
  requireSignedIn(actor);
  const { questionSet } = await findCorpusSplit(db, actor, name);
  if (actor.kind === "member")
    await enforceRateLimit(ctx, `corpus:${actor.organizationId}`, { max: 20, seconds: 600 });
  const documents = await db.$queryRaw<Listed[]>`
    SELECT "documentId" AS id, title, "textHash", "imageHash",
      (SELECT 'images/' || hash || CASE "mediaType" WHEN 'image/png' THEN '.png' ELSE '.jpg' END
        FROM "Image" WHERE hash = "imageHash") AS file
    FROM "Document" WHERE "questionSetId" = ${questionSet.id} ORDER BY "documentId" COLLATE "C"`;

  const zip = new yazl.ZipFile();
  const output = new PassThrough();
  const fail = (error: Error): void => {
    ctx.log.error({ error }, "a download of a corpus failed");
    output.destroy(new Error("The download failed."));
  };
  function add(
    file: string,
    compress: boolean,
    content: () => Iterable<string> | AsyncIterable<string | Buffer>,
  ): void {
    zip.addReadStreamLazy(file, { compress, mtime: questionSet.createdAt }, (open) =>
      open(null, Readable.from(content(), { objectMode: false }).on("error", fail)),
    );
  }

  const { corpus, texts, images, textLimit } = frameOf(questionSet);
  const about = { benchmark: name.slug, corpus, texts, images, text_limit: textLimit };
  add("corpus.json", true, () => [`${JSON.stringify(about, null, 2)}\n`]);
  add("corpus.jsonl", true, () => corpusLines(db, documents));
  for (const [file, hash] of new Map(documents.map((each) => [each.file, each.imageHash]))) {
    if (file !== null && hash !== null) add(file, false, () => imageBytes(db, hash));
  }
  zip.on("error", fail).end();
  return zip.outputStream.pipe(output);
}

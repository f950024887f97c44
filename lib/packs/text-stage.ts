import { createHash } from "node:crypto";
import { writeFile } from "node:fs/promises";
import path from "node:path";

const BATCH_CHARACTERS = 2 ** 20;

/** Keeps a corpus's texts on disk until they are stored, so that they are never all in memory. */
export class TextStage {
  /** Each holds a JSON list of `{hash, text}`. */
  private readonly files: string[] = [];
  private batch: { hash: string; text: string }[] = [];
  private characters = 0;

  constructor(private readonly folder: string) {}

  /** Gives the hash that the text will be stored under. */
  async add(text: string): Promise<string> {
    const hash = createHash("sha256").update(text).digest("hex");
    this.batch.push({ hash, text });
    this.characters += text.length;
    if (this.characters >= BATCH_CHARACTERS) await this.flush();
    return hash;
  }

  /** Gives all the files so far. */
  async flush(): Promise<string[]> {
    if (this.batch.length === 0) return this.files;
    const file = path.join(this.folder, `texts-${this.files.length}.json`);
    await writeFile(file, JSON.stringify(this.batch));
    [this.batch, this.characters] = [[], 0];
    this.files.push(file);
    return this.files;
  }
}

import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { ERROR_TYPES } from "@/lib/core/judging/verdict";
import { required } from "@/lib/core/required";

const pointSchema = z.strictObject({
  /** The rubric line, from 1. */
  line: z.int().min(1),
  marks: z.number().positive(),
  right: z.string(),
  /** Another answer that the rubric accepts. */
  alternative: z.string().optional(),
  wrong: z.string(),
  error_type: z.enum(ERROR_TYPES),
  difficulty: z.number().min(0).max(1),
  /** The file of the figure that it needs. */
  figure: z.string().optional(),
  lost_in_transcription: z.boolean().optional(),
  builds_on_previous: z.boolean().optional(),
  /** A right answer with a flaw, for which another rubric line deducts marks. */
  slip: z
    .strictObject({
      answer: z.string(),
      line: z.int().min(1),
      deduction: z.number().positive(),
      error_type: z.enum(ERROR_TYPES),
    })
    .optional(),
});

const scriptSchema = z.strictObject({
  subquestions: z.record(z.string(), z.array(pointSchema).min(1)),
  transcriptions: z.record(z.string(), z.string()),
});

export type ScoringPoint = z.infer<typeof pointSchema>;

export interface ScriptFigure {
  bytes: Buffer;
  transcription: string;
}

export interface RubricScript {
  /** By subquestion id. */
  points: ReadonlyMap<string, ScoringPoint[]>;
  /** The model-visible figures, by file name. */
  figures: ReadonlyMap<string, ScriptFigure>;
}

/** Reads a pack's simulation.json, and the images that it names. */
export async function readRubricScript(packDir: string): Promise<RubricScript> {
  const script = scriptSchema.parse(
    JSON.parse(await readFile(path.join(packDir, "simulation.json"), "utf8")),
  );
  const files = await readdir(packDir, { recursive: true });
  const figures = new Map<string, ScriptFigure>();
  for (const [name, transcription] of Object.entries(script.transcriptions)) {
    const file = required(
      files.find((each) => path.basename(each) === name),
      `example figure ${name}`,
    );
    figures.set(name, { bytes: await readFile(path.join(packDir, file)), transcription });
  }
  return { points: new Map(Object.entries(script.subquestions)), figures };
}

/** The wording by which a text earns a point, if it does. */
export function creditedWording(point: ScoringPoint, text: string): string | undefined {
  return [point.right, point.alternative, point.slip?.answer].find(
    (wording) => wording !== undefined && text.includes(wording),
  );
}

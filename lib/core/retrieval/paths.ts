import type { DocumentKind, DocumentRef } from "./corpus";

/** The reasoning paths of CrossModalQA (Cai et al. 2026), and the least evidence that each passes through. */
export const PATHS = {
  vision_to_text: {
    label: "Vision → text",
    summary: "Find what a described image shows, then read about it.",
    least: { text: 1, image: 1 },
  },
  text_to_vision: {
    label: "Text → vision",
    summary: "Follow the texts to a thing, then look at its image.",
    least: { text: 1, image: 1 },
  },
  vision_to_text_to_vision: {
    label: "Vision → text → vision",
    summary: "Go from one image, through the texts, to another.",
    least: { text: 1, image: 2 },
  },
  multi_image_intersection: {
    label: "Multi-image intersection",
    summary: "Find what the subjects of several images have in common.",
    least: { text: 0, image: 2 },
  },
  image_set: {
    label: "Image set",
    summary: "Compare a set of images.",
    least: { text: 0, image: 2 },
  },
} as const satisfies Record<string, { label: string; summary: string; least: Record<DocumentKind, number> }>;

export type PathId = keyof typeof PATHS;
export const PATH_IDS = Object.keys(PATHS) as PathId[];

export function fitsPath(path: PathId, evidence: readonly DocumentRef[]): boolean {
  return Object.entries(PATHS[path].least).every(
    ([kind, least]) => evidence.filter((document) => document.kind === kind).length >= least,
  );
}

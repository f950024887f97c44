import type { Mode } from "./mode";

export interface Supplies {
  missingImages: number;
  missingDescriptions: number;
  vision: boolean;
  reader: boolean;
}

/** Why a mode cannot be served, or null if it can. */
export function modeObstacle(mode: Mode, supplies: Supplies): string | null {
  const obstacles = {
    images:
      supplies.missingImages > 0 && `the split lacks the image of ${supplies.missingImages} of its figures`,
    descriptions:
      supplies.missingDescriptions > 0 &&
      `the split has no text form of ${supplies.missingDescriptions} of its figures`,
    vision: !supplies.vision && "the endpoint is registered without vision",
    reader: !supplies.reader && "the benchmark has no reader yet",
  };
  const found = mode.needs.map((need) => obstacles[need]).find((obstacle) => obstacle !== false);
  return found === undefined ? null : `${mode.id} cannot run, since ${found}`;
}

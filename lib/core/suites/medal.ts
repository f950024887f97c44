import { sumMarks } from "@/lib/core/marks";
import { MEDALS, type Medal, type MedalLines } from "./contest";

/** Reaching a line exactly earns the medal. */
export function medalFor(points: number, lines: MedalLines | null): Medal | null {
  return (
    MEDALS.find((medal) => {
      const line = lines?.[medal] ?? null;
      return line !== null && sumMarks([points, -line]) >= 0;
    }) ?? null
  );
}

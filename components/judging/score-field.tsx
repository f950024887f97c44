import type { ReactNode } from "react";
import { formatMarks } from "@/components/format/scores";
import { TextField } from "@/components/ui/fields";

export function ScoreField({ fullMark, given }: { fullMark: number; given?: number | null }): ReactNode {
  return (
    <TextField
      name="score"
      label={`Score, of ${formatMarks(fullMark)}`}
      type="number"
      min={0}
      max={fullMark}
      step="any"
      required
      autoComplete="off"
      defaultValue={given ?? undefined}
      data-shortcut="digits"
      className="w-28 shrink-0"
    />
  );
}

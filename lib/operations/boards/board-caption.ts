import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import type { Leaderboard } from "./board-view";

/** Such as "test split, multimodal, full problem". */
export function boardCaption({ split, mode, protocol }: Leaderboard): string {
  const cell = `${MODES[mode].label}, ${PROTOCOLS[protocol].label}`.toLowerCase();
  return split === null ? cell : `${split} split, ${cell}`;
}

/** It names the board, so that it shows the same questions and grading for good. */
export function boardAddress({ benchmark, board, mode, protocol }: Leaderboard, publicUrl: string): string {
  const query = new URLSearchParams(board === null ? { mode, protocol } : { board: board.id, protocol });
  return new URL(`/benchmarks/${benchmark}?${query}`, publicUrl).href;
}

export const MODE_IDS = [
  "multimodal",
  "text",
  "text_reader",
  "no_figures",
  "closed_book",
  "gold_text",
  "gold_images",
  "gold_both",
  "retrieved",
] as const;
export type ModeId = (typeof MODE_IDS)[number];

export const PROTOCOL_IDS = ["full_problem", "sequential_carry", "oracle_scaffolded", "single_turn"] as const;
export type ProtocolId = (typeof PROTOCOL_IDS)[number];

export interface Cell {
  mode: ModeId;
  protocol: ProtocolId;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.mode === b.mode && a.protocol === b.protocol;
}

/** A mode or protocol that is left out fits any. */
export function fitsCell(cell: Cell, asked: { mode?: string; protocol?: string }): boolean {
  return cell.mode === (asked.mode ?? cell.mode) && cell.protocol === (asked.protocol ?? cell.protocol);
}

/** Every mode with every protocol, once each and in the standard order. */
export function crossCells(modes: readonly ModeId[], protocols: readonly ProtocolId[]): Cell[] {
  return MODE_IDS.filter((mode) => modes.includes(mode)).flatMap((mode) =>
    PROTOCOL_IDS.filter((protocol) => protocols.includes(protocol)).map((protocol) => ({ mode, protocol })),
  );
}

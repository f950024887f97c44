import { crossCells, type Cell, type ModeId, type ProtocolId } from "./cell";
import { MODES } from "./modes";
import { PROTOCOLS } from "./protocols";

export interface Choice {
  modes: ModeId[];
  protocols: ProtocolId[];
}

export function modeReveals(mode: ModeId): boolean {
  return MODES[mode].gold !== undefined;
}

/** Such a cell needs a grant on a held-out split, and never runs on a private one. */
export function revealsAnswerKey({ mode, protocol }: Cell): boolean {
  return modeReveals(mode) || PROTOCOLS[protocol].revealsAnswerKey;
}

export function anyReveals({ modes, protocols }: Choice): boolean {
  return crossCells(modes, protocols).some(revealsAnswerKey);
}

/** The modes and protocols that give some of the answer key away, or with `reveal` false, those that do not. */
export function thoseThatReveal({ modes, protocols }: Choice, reveal = true): Choice {
  return {
    modes: modes.filter((mode) => modeReveals(mode) === reveal),
    protocols: protocols.filter((protocol) => PROTOCOLS[protocol].revealsAnswerKey === reveal),
  };
}

/** "Gold text and Gold images", for a sentence. */
export function nameChoice({ modes, protocols }: Choice): string {
  const labels = [...modes.map((id) => MODES[id].label), ...protocols.map((id) => PROTOCOLS[id].label)];
  return new Intl.ListFormat("en-GB").format(labels);
}

import type { Cell } from "@/lib/core/cell";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";

export function cellName({ mode, protocol }: Cell): string {
  return `${MODES[mode].label} · ${PROTOCOLS[protocol].label}`;
}

export function figure(count: number): string {
  return count.toLocaleString("en-GB");
}

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${figure(count)} ${count === 1 ? noun : plural}`;
}

import { ArgusError, type FieldError } from "@/lib/core/argus-error";
import { LIMITS } from "./limits";

/** A place in a pack. Lines count from 1. */
export interface Place {
  file: string;
  line?: number;
  path?: readonly PropertyKey[];
}

export function within(place: Place, ...path: PropertyKey[]): Place {
  return { ...place, path: [...(place.path ?? []), ...path] };
}

/** A name from a pack may hold anything, and ends up on a terminal. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Surrogate}\u202a-\u202e\u2066-\u2069]/gu, "\uFFFD");
}

export function describePlace({ file, line, path = [] }: Place): string {
  const where = line === undefined ? file : `${file}:${line}`;
  return printable(path.length === 0 ? where : `${where}: ${path.map(String).join(".")}`);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first few names, for a warning that could otherwise name thousands. */
export function listed(names: readonly string[], shown = 10): string {
  const more = names.length - shown;
  return names.slice(0, shown).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Gathers what is wrong with a pack, so that one attempt reports all of it. It quotes no benchmark text. */
export class Findings {
  readonly warnings: string[] = [];
  private readonly faults: FieldError[] = [];
  faultCount = 0;

  warn(message: string): void {
    this.warnings.push(printable(message));
  }

  fault(place: Place, message: string): void {
    if (++this.faultCount > LIMITS.listedFaults) return;
    this.faults.push({ field: describePlace(place), message: printable(message) });
  }

  throwIfFaulty(): void {
    if (this.faultCount === 0) return;
    const first = this.faults.slice(0, 3).map(({ field, message }) => `${field}: ${message}`);
    const more = this.faultCount > first.length ? `; and ${this.faultCount - first.length} more` : "";
    const summary = `The pack has ${counted(this.faultCount, "fault")}: ${first.join("; ")}${more}`;
    throw new ArgusError("invalid", summary, this.faults);
  }
}

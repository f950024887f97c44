import { unescapeString } from "./unescape-string";

export type LooseValue = string | number | boolean | null | LooseValue[] | LooseObject;

export interface LooseObject {
  /** As far as they could be read. */
  fields: Map<string, LooseValue>;
  /** False when it is cut short, malformed, or gives one key two values. */
  intact: boolean;
}

const MAX_DEPTH = 12;
/** A failed attempt is retried from the next brace. Capping the total keeps any input linear. */
const MAX_PASSES = 2 * MAX_DEPTH;
/** No judge that is working makes so many, and trying them all would hold up a worker. */
const MAX_FALSE_STARTS = 5_000;
const LITERAL = /true|false|null|[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?/y;
const SPACE = /\s*/y;

/**
 * Every JSON object in a text that `wanted` picks, at any depth and in order, whether intact or not. It allows
 * what judges really write: prose around it, trailing commas, and raw line breaks, bare quotation marks and
 * LaTeX in strings. Repair libraries will not do, as they complete a cut-off object and drop backslashes.
 * Null when the text is too tangled to search to its end.
 */
export function findObjects(source: string, wanted: (object: LooseObject) => boolean): LooseObject[] | null {
  const found = new Map<number, LooseObject>();
  const reader = new Reader(source, (start, object) => {
    if (wanted(object)) found.set(start, object);
  });
  const opening = /\{\s*"/g;
  let falseStarts = 0;
  let budget = MAX_PASSES * source.length;
  for (let match = opening.exec(source); match !== null; match = opening.exec(source)) {
    reader.at = match.index;
    if (reader.value(0) === undefined) falseStarts++;
    else opening.lastIndex = reader.at;
    budget -= reader.at - match.index;
    if (budget < 0 || falseStarts > MAX_FALSE_STARTS) return null;
  }
  return [...found].sort(([a], [b]) => a - b).map(([, object]) => object);
}

export function isLooseObject(value: LooseValue | undefined): value is LooseObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Recursive descent in which `undefined` means failure: false starts are too common to throw for. */
class Reader {
  at = 0;

  constructor(
    private readonly source: string,
    private readonly onObject: (start: number, object: LooseObject) => void,
  ) {}

  value(depth: number): LooseValue | undefined {
    if (depth > MAX_DEPTH) return undefined;
    if (this.take("{")) return this.object(depth);
    if (this.take("[")) return this.array(depth);
    if (this.take('"')) return this.string("value");
    LITERAL.lastIndex = this.at;
    const literal = LITERAL.exec(this.source)?.[0];
    if (literal === undefined) return undefined;
    this.at += literal.length;
    if (literal === "null") return null;
    return literal === "true" || literal === "false" ? literal === "true" : Number(literal);
  }

  private object(depth: number): LooseObject | undefined {
    const start = this.at;
    const fields = new Map<string, LooseValue>();
    const closed = this.members("}", () => {
      const key = this.take('"') ? this.string("key") : undefined;
      if (key === undefined || !this.take(":")) return false;
      const value = this.value(depth + 1);
      if (value === undefined || (fields.has(key) && fields.get(key) !== value)) return false;
      fields.set(key, value);
      return true;
    });
    const object = { fields, intact: closed };
    this.onObject(start, object);
    return closed ? object : undefined;
  }

  private array(depth: number): LooseValue[] | undefined {
    const values: LooseValue[] = [];
    const closed = this.members("]", () => {
      const value = this.value(depth + 1);
      if (value !== undefined) values.push(value);
      return value !== undefined;
    });
    return closed ? values : undefined;
  }

  private members(close: string, member: () => boolean): boolean {
    while (!this.take(close)) {
      if (!member()) return false;
      if (!this.take(",")) return this.take(close);
    }
    return true;
  }

  /** A quotation mark ends a value only where JSON could go on after it. */
  private string(role: "key" | "value"): string | undefined {
    const start = this.at;
    while (this.at < this.source.length) {
      const character = this.source[this.at++];
      if (character === "\\") this.at++;
      if (character !== '"') continue;
      const end = this.at - 1;
      if (role === "key" || ",:}]".includes(this.peek()))
        return unescapeString(this.source.slice(start, end));
    }
    return undefined;
  }

  private take(character: string): boolean {
    const found = this.peek() === character;
    if (found) this.at++;
    return found;
  }

  /** The next character after any white space; empty at the end. */
  private peek(): string {
    const next = this.source.charAt(this.at);
    if (next > " " && next <= "~") return next;
    SPACE.lastIndex = this.at;
    if (SPACE.test(this.source)) this.at = SPACE.lastIndex;
    return this.source.charAt(this.at);
  }
}

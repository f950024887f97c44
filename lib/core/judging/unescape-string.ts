/** LaTeX commands that begin like JSON's line feed or tab, where the rest could not pass for a word. */
const N_OR_T_COMMAND = new RegExp(
  "^(?:" +
    [
      "nu|nabla|neq|neg|not|notin|notag|nonumber|nolimits|noindent|newline|natural|nearrow|nwarrow|nexists",
      "n(?:leq|geq|less|gtr|mid|sim|cong|parallel|subseteq|supseteq|[rR]ightarrow|[lL]eftarrow)",
      "nicefrac|norm|normalsize|num",
      "tau|theta|times|to|top|tan|tanh|tag|tt|tiny|tilde|tfrac|tbinom|therefore|thinspace|thickspace",
      "thickapprox|triangle[a-z]*|twohead[a-z]+|text[a-z]*",
    ].join("|") +
    ")$",
);

/** `x \ne 0` is LaTeX; a new line that begins "e) ", "e.g.", "e^-" or "e = " is not. */
const SHORT_RELATION = /^n[ei](?: (?!=)|[\d\\])/;

const SIMPLE: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t" };

/**
 * Decodes the inside of a JSON string in which LaTeX may have single backslashes. Strict JSON refuses `\Delta`
 * and silently turns `\frac`, `\beta` and `\times` into control characters; here all four stay as written.
 */
export function unescapeString(raw: string): string {
  if (!raw.includes("\\")) return raw;
  return raw.replace(/\\(?:u([\da-fA-F]{4})|([\\"'/])|([bfnrt])([a-zA-Z]*))/g, decode);

  function decode(
    whole: string,
    hex: string | undefined,
    literal: string | undefined,
    letter: string,
    rest: string,
    at: number,
  ): string {
    if (hex !== undefined) return String.fromCharCode(parseInt(hex, 16));
    if (literal !== undefined) return literal;
    return isCommand(letter, rest, raw.slice(at + 1, at + 5)) ? whole : `${SIMPLE[letter]}${rest}`;
  }
}

function isCommand(letter: string, rest: string, ahead: string): boolean {
  if (letter === "n" || letter === "t")
    return N_OR_T_COMMAND.test(letter + rest) || SHORT_RELATION.test(ahead);
  // Nobody means a backspace, a form feed or a bare carriage return before a letter.
  return rest !== "";
}

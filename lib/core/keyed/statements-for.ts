import { finalStatements, type Statement } from "./final-statements";

const BEFORE_ID = String.raw`^[^\p{L}\p{N}\n]{0,12}(?:(?:sub-?question|question|part|item|(?:final )?answer|solution|for|to)[^\p{L}\p{N}\n]{1,6}){0,3}`;

function pattern(id: string): string {
  // Markdown escapes underscores.
  return id.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replaceAll("_", "\\\\?_");
}

/**
 * The statements that answer one subquestion, where a reply covers all of `covered`: those under a line that
 * opens with its id. A reply that names no id counts only if it has exactly one statement for each, in order.
 */
export function statementsFor(reply: string, subId: string, covered: readonly string[]): Statement[] {
  const statements = finalStatements(reply);
  if (covered.length === 1) return statements;

  const ids = covered.toSorted((a, b) => b.length - a.length);
  const heading = new RegExp(
    `${BEFORE_ID}(?:${ids.map((id) => `(${pattern(id)})`).join("|")})(?![\\p{L}\\p{N}]|[._-][\\p{L}\\p{N}])`,
    "gimu",
  );
  const headings = [...reply.matchAll(heading)].map((match) => ({
    start: match.index,
    id: ids[match.slice(1).findIndex((group) => group !== undefined)],
  }));
  if (headings.length > 0) {
    return statements.filter(({ start }) => headings.findLast((each) => each.start <= start)?.id === subId);
  }
  const separate = statements.filter(({ start }, at) => start >= (statements[at - 1]?.end ?? 0));
  return separate.length === covered.length ? separate.filter((_, at) => covered[at] === subId) : [];
}

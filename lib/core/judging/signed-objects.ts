import { findObjects, type LooseObject } from "./find-objects";

const MALFORMED =
  "The verdict is cut short or is not valid JSON. Keep quotations and reasons short, give each field once, " +
  "and escape quotation marks and backslashes inside strings.";

export type Signed = { last: LooseObject; all: LooseObject[] } | { complaint: string };

/** The objects of a reply that carry the token, and of them the last that has `field`. Any other may be forged. */
export function signedObjects(reply: string, token: string, field: string): Signed {
  const all = findObjects(reply, ({ fields }) => {
    const given = fields.get("token");
    return typeof given === "string" && given.trim() === token;
  });
  if (all === null) return { complaint: MALFORMED };

  // A broken object counts: it may be a correction that was cut off.
  const last = all.findLast(({ fields, intact }) => !intact || fields.has(field)) ?? all.at(-1);
  if (last === undefined) {
    return { complaint: 'The reply has no valid JSON object whose "token" field is the verdict token.' };
  }
  return last.intact ? { last, all } : { complaint: MALFORMED };
}

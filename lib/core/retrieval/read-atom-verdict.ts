import { isLooseObject, type LooseObject } from "@/lib/core/judging/find-objects";
import type { VerdictReading } from "@/lib/core/judging/read-verdict";
import { signedObjects } from "@/lib/core/judging/signed-objects";
import type { AnswerAtom } from "@/lib/core/judging/verdict";
import { confidenceOf, numberOf, wordsOf } from "@/lib/core/judging/verdict-fields";
import { countAtoms, isExactMatch } from "./atom-counts";

/** The atoms, or what is wrong with them. */
function readAtoms({ fields }: LooseObject, goldAtoms: number): AnswerAtom[] | string {
  const entries = fields.get("answer_atoms");
  if (!Array.isArray(entries)) return '"answer_atoms" is missing or is not a list.';
  const atoms: AnswerAtom[] = [];
  for (const entry of entries) {
    const place = `Entry ${atoms.length + 1} of "answer_atoms"`;
    if (!isLooseObject(entry)) return `${place} is not an object.`;
    const given = entry.fields.get("matches");
    const matches = numberOf(given);
    const known = matches !== null && Number.isInteger(matches) && matches >= 1 && matches <= goldAtoms;
    if (given !== null && !known) {
      return `${place} needs a "matches" that is the number of one gold atom, counted from 1, or null.`;
    }
    atoms.push({ text: wordsOf(entry.fields.get("text")), matches });
  }
  return atoms;
}

/** The score is worked out here, from the atoms. No match is ever guessed, filled in or chosen between. */
export function readAtomVerdict(reply: string, token: string, goldAtoms: number): VerdictReading {
  const signed = signedObjects(reply, token, "answer_atoms");
  if ("complaint" in signed) return { ok: false, complaint: signed.complaint };
  const atoms = readAtoms(signed.last, goldAtoms);
  if (typeof atoms === "string") return { ok: false, complaint: atoms };

  const readings = signed.all
    .map((object) => readAtoms(object, goldAtoms))
    .filter((each) => typeof each !== "string");
  if (new Set(readings.map((each) => JSON.stringify(countAtoms(each, goldAtoms)))).size > 1) {
    return { ok: false, complaint: "The reply has verdicts that disagree. Give exactly one." };
  }
  return {
    ok: true,
    verdict: {
      score: isExactMatch(countAtoms(atoms, goldAtoms)) ? 1 : 0,
      answer_atoms: atoms,
      rubric_points: [],
      deductions: [],
      error_types: [],
      confidence: confidenceOf(signed.last.fields.get("confidence")),
    },
  };
}

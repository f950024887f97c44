import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import { DRAWING_SIZE } from "@/lib/core/structures/draw-smiles";
import { RELATION_LABELS, type Relation, type StructureFinding } from "@/lib/core/structures/relation";
import type { Drawings } from "@/lib/operations/structures/draw-findings";

const TONES: Record<Relation, Tone> = {
  same: "good",
  stereo_differs: "warn",
  tautomer: "warn",
  different: "bad",
  unreadable: "neutral",
};

function Structure({
  title,
  smiles,
  drawing,
}: {
  title: string;
  smiles: string;
  drawing?: string;
}): ReactNode {
  return (
    <figure className="min-w-0">
      {drawing && (
        // eslint-disable-next-line @next/next/no-img-element -- a data URL, so that no address holds part of an answer key
        <img
          src={drawing}
          alt={`${title}, drawn`}
          {...DRAWING_SIZE}
          className="h-auto w-full max-w-72 rounded border bg-white"
        />
      )}
      <figcaption className="mt-0.5 text-xs text-muted">
        {title}: <code className="break-all">{smiles}</code>
      </figcaption>
    </figure>
  );
}

/** Each structure of the answer key beside the model's, as RDKit compared them. */
export function StructurePairs({
  findings = [],
  drawings,
}: {
  findings?: StructureFinding[];
  drawings: Drawings;
}): ReactNode {
  if (findings.length === 0) return null;
  return (
    <ul aria-label="Structures, compared by RDKit" className="space-y-3 border-t pt-2">
      {findings.map(({ line, reference, answer, relation, resonance, unchecked }, at) => (
        <li key={at}>
          <p className="mb-1 flex flex-wrap items-center gap-x-2">
            <span className="eyebrow">RDKit · {line === null ? "answer key" : `line ${line}`}</span>
            <Badge tone={TONES[relation]}>{RELATION_LABELS[relation]}</Badge>
            {resonance && <span className="text-xs text-muted">in another resonance form or notation</span>}
          </p>
          <div className="grid grid-cols-2 gap-2">
            <Structure title="Reference" smiles={reference} drawing={drawings[reference]} />
            {answer === null ? (
              <p className="self-center px-2 text-xs text-muted">
                {unchecked
                  ? "The comparison was too large or too slow, and was given up."
                  : "No structure in the answer could be compared with it."}
              </p>
            ) : (
              <Structure
                title={relation === "different" ? "Nearest in the answer" : "In the answer"}
                smiles={answer}
                drawing={drawings[answer]}
              />
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}

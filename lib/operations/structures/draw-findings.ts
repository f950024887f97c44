import type { StructureFinding } from "@/lib/core/structures/relation";
import type { Site } from "@/lib/operations/context";
import { drawInThread } from "./ask-rdkit";

/** Images by SMILES string, as data URLs: they go only where the verdict goes, and no address holds a structure. */
export type Drawings = Record<string, string>;

/** For findings that the caller has been allowed to see. A page shows the string alone where it has no drawing. */
export async function drawFindings(site: Site, findings: StructureFinding[]): Promise<Drawings> {
  const drawings: Drawings = {};
  try {
    for (const smiles of new Set(
      findings.flatMap(({ reference, answer }) => [reference, answer ?? reference]),
    )) {
      const svg = await drawInThread(site, smiles);
      const compact = svg?.replace(
        /<\?xml.*?\?>|<!--.*?-->| class='[^']*'|;stroke-linecap[^']*|;fill-rule:\w+/g,
        "",
      );
      if (compact) drawings[smiles] = `data:image/svg+xml;base64,${Buffer.from(compact).toString("base64")}`;
    }
  } catch (error) {
    site.log.error({ error }, "RDKit could not be started");
  }
  return drawings;
}

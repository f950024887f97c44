export const FACETS = { subfield: "Subfield", ability: "Ability" } as const;
export type Facet = keyof typeof FACETS;

/** Subfields and abilities are tags, so that they are edited, broken down and guarded like any other. */
export function facetTag(facet: Facet, name: string): string {
  return `${FACETS[facet]}: ${name}`;
}

export function readFacet(tag: string): { facet: Facet | null; name: string } {
  const facet = (Object.keys(FACETS) as Facet[]).find((each) => tag.startsWith(facetTag(each, ""))) ?? null;
  return { facet, name: facet === null ? tag : tag.slice(facetTag(facet, "").length) };
}

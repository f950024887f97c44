export type SearchParams = Promise<Record<string, string | string[] | undefined>>;
export type Query = Record<string, string | undefined>;

/** As the API reads a query: the last of a repeated name, and a blank field as one left out. */
export async function readQuery(searchParams: SearchParams): Promise<Query> {
  const given = Object.entries(await searchParams).map(([name, value]) => [name, [value].flat().at(-1)]);
  return Object.fromEntries(given.filter(([, value]) => value));
}

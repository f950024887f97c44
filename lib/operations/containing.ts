/** A filter for text that holds `search` in any case. Prisma would read its % and _ as wildcards. */
export function containing(search: string): { contains: string; mode: "insensitive" } {
  return { contains: search.replace(/[\\%_]/g, "\\$&"), mode: "insensitive" };
}

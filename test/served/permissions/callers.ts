export const CALLERS = ["visitor", "vendor", "rival", "maintainer"] as const;
export type Caller = (typeof CALLERS)[number];

/** Who may do a thing. Whatever a row names is the vendor's, so the vendor is its owner. */
export const WHO = {
  anyone: CALLERS,
  members: ["vendor", "rival", "maintainer"],
  managers: ["vendor", "maintainer"],
  owner: ["vendor"],
  maintainers: ["maintainer"],
  nobody: [],
} satisfies Record<string, readonly Caller[]>;

/** A request with `{names}` of the world's things, and what it sends: JSON, or text as it is. */
export type Row = string | [request: string, body: unknown];
export type Table = Partial<Record<keyof typeof WHO, Row[]>>;

export function rowsOf(table: Table) {
  return Object.entries(table).flatMap(([who, rows]) =>
    rows.map((row) => {
      const [request, body] = typeof row === "string" ? [row] : row;
      const [verb, target] = request.split(" ");
      return { allowed: WHO[who] as readonly Caller[], request, verb, target, body };
    }),
  );
}

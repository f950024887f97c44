import type { Cell } from "@/lib/core/cell";

interface SplitName {
  benchmark: string;
  split: string;
}

type Query = Record<string, string | number | null | undefined>;

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given)}`;
}

/** Only the mode and protocol of something that may have more fields. */
export function cellQuery(cell?: Partial<Cell> | null): Record<string, string | undefined> {
  return { mode: cell?.mode, protocol: cell?.protocol };
}

export function runPath(id: string, cell?: Cell | null): string {
  return withQuery(`/runs/${id}`, cellQuery(cell));
}

export function transcriptPath(run: string, problem: string, cell?: Cell | null): string {
  return withQuery(`/runs/${run}/transcript`, { problem, ...cellQuery(cell) });
}

export function comparePath(a: string, b?: string, cell?: Cell | null): string {
  return withQuery("/compare", { a, b, ...cellQuery(cell) });
}

export function boardPath({ benchmark, split }: SplitName, cell?: Cell | null): string {
  return withQuery(`/benchmarks/${benchmark}`, { split, ...cellQuery(cell) });
}

export function problemsPath({ benchmark, split }: SplitName, filter?: Query): string {
  return withQuery(`/benchmarks/${benchmark}/problems`, { split, ...filter });
}

/** A problem's id is whatever its pack says, so it goes in the query, where `..` and `/` mean nothing. */
export function problemPath({ benchmark, split }: SplitName, problem: string): string {
  return withQuery(`/benchmarks/${benchmark}/problems/view`, { split, problem });
}

export function gridPath({ benchmark, split }: SplitName, cell?: Cell | null, rest?: Query): string {
  return withQuery(`/benchmarks/${benchmark}/problems/grid`, { split, ...cellQuery(cell), ...rest });
}

import type { ModeId, ProtocolId } from "./cell";
import type { KindId } from "./kinds/kind";
import type { Interval } from "./statistics/interval";

/** A column in a contest's own points. */
export interface ReportedContest {
  id: string;
  marks: number;
}

export interface ReportedRow {
  name: string;
  /** Null where the source does not say, and then the row shows beside every mode. */
  mode: ModeId | null;
  /** Percentages. */
  scores: Partial<Record<ProtocolId, number>>;
  /** By contest id, where the table has contests. */
  points?: Record<string, number>;
  /** Only where the source publishes one: none can be computed from a total. */
  intervals?: Partial<Record<ProtocolId, Interval>>;
}

export interface ReportedContent {
  /** Who reported it. */
  credit: string;
  url: string | null;
  /** Null where the source does not say, and then the table shows beside every split. */
  split: string | null;
  contests: ReportedContest[];
  rows: ReportedRow[];
}

export interface ReportedTable extends ReportedContent {
  id: string;
  benchmark: string;
  title: string;
}

export interface ShippedTable extends ReportedTable {
  /** For a site that has not imported the benchmark itself. */
  benchmarkTitle: string;
  kind: KindId;
}

import { ArgusError } from "@/lib/core/argus-error";
import { MODE_IDS, PROTOCOL_IDS, type ModeId, type ProtocolId } from "@/lib/core/cell";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import type { ReportedContest, ReportedRow } from "@/lib/core/reported-table";
import { headingKey, readSheet, type SheetRow } from "./read-sheet";
import { SheetFaults } from "./sheet-faults";

const MAX_ROWS = 1000;
const NAME_KEYS = ["model", "name", "modelname"];
const MODE_KEYS = ["input", "mode", "inputmode"];
const NO_VALUE = /^(|[-–—]|n\/?a|#n\/a|null|none|nan|\\n)$/i;
/** `IPhO / 30` is a contest with 30 marks. */
const CONTEST = /^(.{1,40}?)\s*\/\s*([1-9]\d*(?:\.\d+)?)$/;

type Column =
  | { holds: "name" | "mode" | "nothing" }
  | { holds: "score"; protocol: ProtocolId }
  | { holds: "points"; contest: ReportedContest };

function named<Id extends string>(
  ids: readonly Id[],
  registry: Record<Id, { label: string }>,
  text: string,
): Id | undefined {
  return ids.find((id) => [id, registry[id].label].some((name) => headingKey(name) === headingKey(text)));
}

function columnOf(heading: string): Column {
  if (NAME_KEYS.includes(headingKey(heading))) return { holds: "name" };
  if (MODE_KEYS.includes(headingKey(heading))) return { holds: "mode" };
  const protocol = named(PROTOCOL_IDS, PROTOCOLS, heading);
  if (protocol !== undefined) return { holds: "score", protocol };
  const [, id, marks] = CONTEST.exec(heading) ?? [];
  return id === undefined ? { holds: "nothing" } : { holds: "points", contest: { id, marks: Number(marks) } };
}

/** No figure here reaches a thousand, so a comma can only be a decimal comma. */
function figureOf(text: string, most: number): number | null {
  const plain = text
    .normalize("NFKC")
    .replace(/^['+]|\s*%$/g, "")
    .replace(",", ".");
  if (!/^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain)) return null;
  return Number(plain) <= most ? Number(plain) : null;
}

function readRow(
  { cells }: SheetRow,
  columns: Column[],
  givenMode: ModeId | undefined,
  fault: (column: number | null, message: string) => void,
): ReportedRow | null {
  let name = "";
  let mode = givenMode;
  const scores: ReportedRow["scores"] = {};
  const points: [string, number][] = [];
  for (const [at, column] of columns.entries()) {
    const cell = cells[at] ?? "";
    if (column.holds === "name") {
      name = cell.normalize("NFC").replace(/\s+/g, " ");
      if (!/^[^\p{Cc}\u202a-\u202e\u2066-\u2069]{1,100}$/u.test(name))
        fault(at, "must be a name of 1 to 100 characters");
    } else if (column.holds === "mode") {
      mode = cell === "" ? givenMode : named(MODE_IDS, MODES, cell);
      if (mode === undefined) fault(at, `must be one of ${MODE_IDS.join(", ")}`);
    } else if ((column.holds === "score" || column.holds === "points") && !NO_VALUE.test(cell)) {
      const most = column.holds === "score" ? 100 : column.contest.marks;
      const figure = figureOf(cell, most);
      if (figure === null) fault(at, `must be a number from 0 to ${most}, not "${cell.slice(0, 20)}"`);
      else if (column.holds === "score") scores[column.protocol] = figure;
      else points.push([column.contest.id, figure]);
    }
  }
  if (columns.every(({ holds }, at) => holds !== "score" || NO_VALUE.test(cells[at] ?? "")))
    fault(null, "has no score");
  if (mode === undefined) return null;
  return { name, mode, scores, ...(points.length > 0 && { points: Object.fromEntries(points) }) };
}

/** A table with a row for each model and input mode, and a column of percentages for each protocol. */
export function readReported(
  bytes: Buffer,
  givenMode?: ModeId,
): { contests: ReportedContest[]; rows: ReportedRow[]; warnings: string[] } {
  const { header, warnings, ...sheet } = readSheet(
    bytes,
    (keys) => ["name", "score"].every((wanted) => keys.some((key) => columnOf(key).holds === wanted)),
    `"model" and at least one of ${PROTOCOL_IDS.join(", ")}`,
  );
  const faults = new SheetFaults();
  const faultOn = (row: SheetRow) => (column: number | null, message: string) =>
    faults.add(row, column === null ? null : (header.cells[column] ?? null), message);

  const columns = header.cells.map(columnOf);
  const meanings = columns.map((column) => JSON.stringify(column));
  for (const [at, { holds }] of columns.entries()) {
    if (holds !== "nothing" && meanings.indexOf(meanings[at] ?? "") < at)
      faultOn(header)(at, "repeats an earlier column");
    if (holds === "nothing" && header.cells[at])
      warnings.push(`The column "${header.cells[at]}" was left out.`);
  }
  if (givenMode === undefined && !columns.some(({ holds }) => holds === "mode"))
    faultOn(header)(null, 'has no "input" column; add one, or name one mode for the whole table');
  if (sheet.rows.length > MAX_ROWS) throw new ArgusError("too_large", `The table has over ${MAX_ROWS} rows.`);

  const rows: ReportedRow[] = [];
  const lines = new Map<string, number>();
  for (const source of sheet.rows) {
    if (source.cells.filter((cell) => cell !== "").length === 1 && source.cells[0] !== "") {
      warnings.push(`Line ${source.line} has one cell, so it was taken for a note and left out.`);
      continue;
    }
    if (faults.overflows(source, header)) continue;
    const row = readRow(source, columns, givenMode, faultOn(source));
    if (row === null) continue;
    const key = `${row.mode} ${row.name.toLowerCase()}`;
    if (lines.has(key)) faultOn(source)(null, `repeats the model and input of line ${lines.get(key)}`);
    lines.set(key, source.line);
    rows.push(row);
  }

  faults.throwIfFaulty(rows.length);
  if (rows.every(({ scores }) => Object.values(scores).every((score) => score <= 1)))
    warnings.push(
      "No score is over 1. Scores are read as percentages, so 0.54 is about half of one per cent.",
    );
  const contests = columns.flatMap((column) => (column.holds === "points" ? [column.contest] : []));
  return { contests, rows, warnings };
}

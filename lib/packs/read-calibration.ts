import { ArgusError } from "@/lib/core/argus-error";
import type { ScorePair } from "@/lib/core/calibration/agreement";
import { headingKey, readSheet } from "./read-sheet";
import { LISTED_FAULTS, SheetFaults } from "./sheet-faults";

const COLUMNS = ["item", "group", "max_score", "expert_score", "judge_score"] as const;
type Column = (typeof COLUMNS)[number];

const MAX_ROWS = 20_000;
const LARGEST_MARK = 999;

export interface CalibrationLine extends ScorePair {
  item: string;
}

/** No mark reaches a thousand, so a comma can only be a decimal comma. */
function markOf(text: string): number | null {
  const plain = text.normalize("NFKC").replace(/^['+]/, "").replace("\u2212", "-").replace(",", ".");
  return /^-?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : null;
}

function readLine(
  cell: (column: Column) => string,
  fault: (column: Column, message: string) => void,
): CalibrationLine {
  function name(column: Column): string {
    const text = cell(column).normalize("NFC").replace(/\s+/g, " ");
    if (text === "") fault(column, "is missing");
    else if (!/^\P{Cc}{1,200}$/u.test(text)) fault(column, "must be plain text of at most 200 characters");
    return text;
  }
  function mark(column: Column, allowed: (mark: number) => boolean, range: string): number {
    const value = markOf(cell(column));
    if (value !== null && allowed(value)) return value;
    fault(
      column,
      cell(column) === "" ? "is missing" : `must be a number ${range}, not "${cell(column).slice(0, 20)}"`,
    );
    return NaN;
  }
  const [item, group] = [name("item"), name("group")];
  const maxScore = mark(
    "max_score",
    (value) => value > 0 && value <= LARGEST_MARK,
    `above 0 and at most ${LARGEST_MARK}`,
  );
  const score = (column: Column): number =>
    mark(column, (value) => value >= 0 && !(value > maxScore), `from 0 to ${maxScore || "max_score"}`);
  return { item, group, maxScore, expertScore: score("expert_score"), judgeScore: score("judge_score") };
}

/** Every row counts or is reported: none is left out, and no missing score becomes 0. */
export function readCalibration(bytes: Buffer): { lines: CalibrationLine[]; warnings: string[] } {
  const wanted = COLUMNS.map(headingKey);
  const { header, rows, warnings } = readSheet(
    bytes,
    (keys) => wanted.filter((key) => keys.includes(key)).length >= 3,
    COLUMNS.join(", "),
  );
  if (rows.length > MAX_ROWS) throw new ArgusError("too_large", `The table has over ${MAX_ROWS} rows.`);
  const keys = header.cells.map(headingKey);
  const faults = new SheetFaults();
  for (const column of COLUMNS) {
    const count = keys.filter((key) => key === headingKey(column)).length;
    if (count !== 1)
      faults.add(header, column, count === 0 ? "is missing from the header" : "is in the header twice");
  }

  const lines: CalibrationLine[] = [];
  const groups = new Map<string, string>();
  const seen = new Map<string, number>();
  for (const row of faults.count === 0 ? rows : []) {
    if (faults.overflows(row, header)) continue;
    const line = readLine(
      (column) => row.cells[keys.indexOf(headingKey(column))] ?? "",
      (column, message) => faults.add(row, column, message),
    );
    const group = groups.get(line.group.toLowerCase()) ?? line.group;
    groups.set(group.toLowerCase(), group);
    const place = JSON.stringify([group, line.item]);
    // A spreadsheet turns the ids 1.10 and 1.1 into one, so a repeat may well be another answer.
    if (seen.has(place) && warnings.length < LISTED_FAULTS)
      warnings.push(`Line ${row.line} has the item and group of line ${seen.get(place)}. Both were counted.`);
    seen.set(place, row.line);
    lines.push({ ...line, group });
  }

  faults.throwIfFaulty(lines.length);
  return { lines, warnings };
}

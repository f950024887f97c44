import { parse } from "csv-parse/sync";
import { ArgusError } from "@/lib/core/argus-error";
import { textLines } from "./text-lines";

export interface SheetRow {
  line: number;
  cells: string[];
}

export interface Sheet {
  header: SheetRow;
  /** Those below the header that hold anything. */
  rows: SheetRow[];
  warnings: string[];
}

const DELIMITERS = [",", ";", "\t", "|"];
/** A zip, as .xlsx and .ods are, and the older .xls. */
const WORKBOOK = /^(504b0304|d0cf11e0)/;

/** `Full Problem (%)` and `full_problem` are the same heading. */
export function headingKey(heading: string): string {
  return heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");
}

function decode(bytes: Buffer, warnings: string[]): string {
  const lines = [...textLines(bytes)].map(({ text }) => text);
  if (!lines.includes(null)) return lines.join("\n");
  if (bytes.includes(0)) throw new ArgusError("invalid", "The file is not text. Save it as CSV UTF-8.");
  warnings.push("The file is not UTF-8, so it was read as Windows-1252. Check any accented names.");
  return new TextDecoder("windows-1252").decode(bytes).replace(/\r\n?/g, "\n");
}

function split(text: string, delimiter: string): SheetRow[] {
  const rows: SheetRow[] = [];
  parse(text, {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== "\t",
    on_record(record: string[], { lines }) {
      const cells = record.map((cell) => cell.replace(/[\u200b\ufeff\x1a]/g, "").trim());
      if (cells.some((cell) => cell !== "")) rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}

/**
 * A CSV file as spreadsheets save it: in any of their encodings and delimiters, with titles above the header.
 * The header is the first row whose `headingKey`s satisfy `isHeader`; `expected` describes it for when none does.
 */
export function readSheet(bytes: Buffer, isHeader: (keys: string[]) => boolean, expected: string): Sheet {
  if (WORKBOOK.test(bytes.toString("hex", 0, 4))) {
    throw new ArgusError("invalid", "The file is a workbook or an archive. Save the sheet as CSV.");
  }
  const warnings: string[] = [];
  const text = decode(bytes, warnings);
  let broken = false;
  for (const delimiter of DELIMITERS) {
    let rows: SheetRow[];
    try {
      rows = split(text, delimiter);
    } catch {
      broken = true;
      continue;
    }
    const at = rows.findIndex(({ cells }) => isHeader(cells.map(headingKey)));
    const header = rows[at];
    if (header === undefined) continue;
    const repeatsHeader = ({ cells }: SheetRow): boolean => cells.join() === header.cells.join();
    return { header, rows: rows.slice(at + 1).filter((row) => !repeatsHeader(row)), warnings };
  }
  throw new ArgusError(
    "invalid",
    broken ? "A quotation mark in the file is never closed." : `The file has no header row with ${expected}.`,
  );
}

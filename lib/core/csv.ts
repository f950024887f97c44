import { stringify } from "csv-stringify/sync";

export type Row = Record<string, string | number | boolean | null | undefined>;

export interface CsvTable {
  columns: string[];
  rows: Row[];
}

/** Excel holds 32,767 characters in a cell, and reads the rest as further cells. */
const CELL_LIMIT = 32_000;
const FORMULA = /^[\s\p{Cf}]*[=+\-@＝＋－＠]|^[\t\r]/u;

/** Text stays text: an apostrophe stops a spreadsheet from taking it for a formula. Numbers keep their sign. */
function asText(text: string): string {
  const fitted =
    text.length > CELL_LIMIT ? `${text.slice(0, CELL_LIMIT)}… [cut short: the JSON has all of it]` : text;
  return FORMULA.test(fitted) ? `'${fitted}` : fitted;
}

/** Where the list separator is a semicolon, a spreadsheet would split unquoted text there. */
export function writeCsv({ columns, rows }: CsvTable): string {
  return stringify([columns, ...rows.map((row) => columns.map((column) => row[column]))], {
    record_delimiter: "windows",
    quoted_match: /[;\t\r\n]/,
    cast: { string: asText, boolean: String },
  });
}

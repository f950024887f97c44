import { writeCsv, type CsvTable } from "@/lib/core/csv";

/** Excel needs the byte order mark to read UTF-8. Plain ASCII goes without, which spares most scripts. */
export function csvResponse(name: string, table: CsvTable): Response {
  const csv = writeCsv(table);
  return new Response(/[^\0-\x7f]/.test(csv) ? `\uFEFF${csv}` : csv, {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="${name.replace(/[^\w.-]+/g, "-").slice(0, 120)}.csv"`,
      "cache-control": "no-store",
    },
  });
}

import { z } from "zod";
import type { NamedTable } from "@/app/api/_tables/table-of";
import type { Context } from "@/lib/operations/context";
import { parseInput } from "@/lib/operations/parse-input";
import { csvResponse } from "./csv-response";
import { defineRoute, type Route, type RouteCall } from "./define-route";

const formatSchema = z.object({ format: z.enum(["json", "csv"]).optional() });

interface ViewSpec<Reply extends z.ZodType> {
  summary: string;
  query?: z.ZodObject;
  reply: Reply;
  /** The view as one table, with a name for its file. */
  csv(view: z.output<Reply>): NamedTable;
}

/** A route that anybody may call, and that answers in CSV too. The CSV is made from what the schema lets out. */
export function defineView<Reply extends z.ZodType>(
  { csv, query, ...spec }: ViewSpec<Reply>,
  load: (ctx: Context, call: RouteCall<"id" | "slug"> & { csv: boolean }) => Promise<z.input<Reply>>,
): Route {
  return defineRoute(
    { ...spec, open: true, query: query?.extend(formatSchema.shape) ?? formatSchema },
    async (ctx, call) => {
      const asCsv = parseInput(formatSchema, call.input).format === "csv";
      const view = await load(ctx, { ...call, csv: asCsv });
      if (!asCsv) return view;
      const table = csv(spec.reply.parse(view));
      return csvResponse(table.name, table);
    },
  );
}

import { defineView } from "@/app/api/_api/define-view";
import { manifestTable } from "@/app/api/_tables/run-tables";
import { getManifest } from "@/lib/operations/results/get-manifest";
import { manifestSchema } from "@/lib/operations/results/manifest-view";

export const GET = defineView(
  { summary: "Read all that a run's figures follow from", reply: manifestSchema, csv: manifestTable },
  (ctx, { params }) => getManifest(ctx, params.id),
);

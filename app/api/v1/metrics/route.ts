import { z } from "zod";
import { bearerToken, defineRoute, type Handler } from "@/app/api/_api/define-route";
import { OPERATOR } from "@/lib/operations/context";
import { currentSite } from "@/lib/operations/current-site";
import { getMetrics, isMetricsToken } from "@/lib/operations/status/get-metrics";

const route = defineRoute(
  {
    summary: "Read Prometheus metrics, with ARGUS_METRICS_TOKEN or a maintainer's token",
    reply: z.string(),
    replyType: "text/plain",
  },
  async (ctx) => {
    const { contentType, text } = await getMetrics(ctx);
    return new Response(text, { headers: { "content-type": contentType, "cache-control": "no-store" } });
  },
);
const forScraper = route.actingAs(async () => OPERATOR);

const handle: Handler = (request, context) =>
  (isMetricsToken(currentSite(), bearerToken(request) ?? "") ? forScraper : route)(request, context);

export const GET = Object.assign(handle, route);

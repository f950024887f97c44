import { checkHealth } from "@/lib/operations/check-health";
import { currentSite } from "@/lib/operations/current-site";

export async function GET(): Promise<Response> {
  const health = await checkHealth(currentSite());
  return Response.json(health, { status: health.ok ? 200 : 503, headers: { "cache-control": "no-store" } });
}

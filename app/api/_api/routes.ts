import type { RouteModule } from "./openapi";

/** Every route under /api/v1, for `openapi.json`. A test fails when one is missing. */
export async function loadRoutes(): Promise<Record<string, RouteModule>> {
  return {
    "/audit": await import("@/app/api/v1/audit/route"),
    "/benchmarks": await import("@/app/api/v1/benchmarks/route"),
    "/benchmarks/{slug}/grading": await import("@/app/api/v1/benchmarks/[slug]/grading/route"),
    "/benchmarks/{slug}/imports": await import("@/app/api/v1/benchmarks/[slug]/imports/route"),
    "/benchmarks/{slug}/leaderboard": await import("@/app/api/v1/benchmarks/[slug]/leaderboard/route"),
    "/benchmarks/{slug}/settings": await import("@/app/api/v1/benchmarks/[slug]/settings/route"),
    "/benchmarks/{slug}/splits/{split}": await import("@/app/api/v1/benchmarks/[slug]/splits/[split]/route"),
    "/benchmarks/{slug}/splits/{split}/oracle-results":
      await import("@/app/api/v1/benchmarks/[slug]/splits/[split]/oracle-results/route"),
    "/benchmarks/{slug}/splits/{split}/tags":
      await import("@/app/api/v1/benchmarks/[slug]/splits/[split]/tags/route"),
    "/benchmarks/{slug}/tags": await import("@/app/api/v1/benchmarks/[slug]/tags/route"),
    "/benchmarks/{slug}/problem": await import("@/app/api/v1/benchmarks/[slug]/problem/route"),
    "/benchmarks/{slug}/problems": await import("@/app/api/v1/benchmarks/[slug]/problems/route"),
    "/compare": await import("@/app/api/v1/compare/route"),
    "/decisions": await import("@/app/api/v1/decisions/route"),
    "/default-board": await import("@/app/api/v1/default-board/route"),
    "/endpoints": await import("@/app/api/v1/endpoints/route"),
    "/endpoints/{id}": await import("@/app/api/v1/endpoints/[id]/route"),
    "/endpoints/{id}/preflight": await import("@/app/api/v1/endpoints/[id]/preflight/route"),
    "/estimates": await import("@/app/api/v1/estimates/route"),
    "/exposures": await import("@/app/api/v1/exposures/route"),
    "/inbox": await import("@/app/api/v1/inbox/route"),
    "/figures/{hash}": await import("@/app/api/v1/figures/[hash]/route"),
    "/runs": await import("@/app/api/v1/runs/route"),
    "/runs/{id}": await import("@/app/api/v1/runs/[id]/route"),
    "/runs/{id}/items": await import("@/app/api/v1/runs/[id]/items/route"),
    "/runs/{id}/analysis": await import("@/app/api/v1/runs/[id]/analysis/route"),
    "/runs/{id}/manifest": await import("@/app/api/v1/runs/[id]/manifest/route"),
    "/runs/{id}/problems": await import("@/app/api/v1/runs/[id]/problems/route"),
    "/runs/{id}/transcript": await import("@/app/api/v1/runs/[id]/transcript/route"),
    "/runs/{id}/admit": await import("@/app/api/v1/runs/[id]/admit/route"),
    "/runs/{id}/cancel": await import("@/app/api/v1/runs/[id]/cancel/route"),
    "/runs/{id}/check": await import("@/app/api/v1/runs/[id]/check/route"),
    "/runs/{id}/forfeit": await import("@/app/api/v1/runs/[id]/forfeit/route"),
    "/runs/{id}/pause": await import("@/app/api/v1/runs/[id]/pause/route"),
    "/runs/{id}/publish": await import("@/app/api/v1/runs/[id]/publish/route"),
    "/runs/{id}/reject": await import("@/app/api/v1/runs/[id]/reject/route"),
    "/runs/{id}/review": await import("@/app/api/v1/runs/[id]/review/route"),
    "/runs/{id}/resume": await import("@/app/api/v1/runs/[id]/resume/route"),
    "/runs/{id}/retract": await import("@/app/api/v1/runs/[id]/retract/route"),
    "/structures/compare": await import("@/app/api/v1/structures/compare/route"),
  };
}

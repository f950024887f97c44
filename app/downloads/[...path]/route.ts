import { withSession } from "@/app/_web/with-session";
import type { Route } from "@/app/api/_api/define-route";
import { problemResponse } from "@/app/api/_api/problem-details";
import { GET as grid } from "@/app/api/v1/benchmarks/[slug]/grid/route";
import { GET as problem } from "@/app/api/v1/benchmarks/[slug]/problem/route";
import { GET as problems } from "@/app/api/v1/benchmarks/[slug]/problems/route";
import { GET as compare } from "@/app/api/v1/compare/route";
import { GET as analysis } from "@/app/api/v1/runs/[id]/analysis/route";
import { GET as items } from "@/app/api/v1/runs/[id]/items/route";
import { GET as manifest } from "@/app/api/v1/runs/[id]/manifest/route";
import { GET as problemScores } from "@/app/api/v1/runs/[id]/problems/route";
import { GET as run } from "@/app/api/v1/runs/[id]/route";
import { GET as transcript } from "@/app/api/v1/runs/[id]/transcript/route";
import { notFound } from "@/lib/core/argus-error";

const VIEWS = new Map<string, Route>([
  ["benchmarks/grid", grid],
  ["benchmarks/problem", problem],
  ["benchmarks/problems", problems],
  ["compare", compare],
  ["runs", run],
  ["runs/analysis", analysis],
  ["runs/items", items],
  ["runs/manifest", manifest],
  ["runs/problems", problemScores],
  ["runs/transcript", transcript],
]);

/** The same views as under /api/v1, so that a page's download links work for whoever can see the page. */
export async function GET(
  request: Request,
  context: { params: Promise<{ path: string[] }> },
): Promise<Response> {
  const [noun, id = "", ...view] = (await context.params).path;
  const route = VIEWS.get([noun, ...view].join("/"));
  if (route === undefined) return problemResponse(notFound("download"));
  return withSession(route)(request, { params: Promise.resolve({ id, slug: id }) });
}

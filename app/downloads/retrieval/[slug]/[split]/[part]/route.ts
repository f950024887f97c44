import { redirect } from "next/navigation";
import { signInPath } from "@/app/_web/return-path";
import { withSession } from "@/app/_web/with-session";
import { problemResponse } from "@/app/api/_api/problem-details";
import { GET as corpus } from "@/app/api/v1/benchmarks/[slug]/splits/[split]/corpus/route";
import { GET as questions } from "@/app/api/v1/benchmarks/[slug]/splits/[split]/questions/route";
import { withQuery } from "@/components/paths";
import { notFound } from "@/lib/core/argus-error";

const PARTS = new Map(Object.entries({ corpus, questions }));

export async function GET(
  request: Request,
  context: { params: Promise<{ slug: string; split: string; part: string }> },
): Promise<Response> {
  const { slug, split, part } = await context.params;
  const route = PARTS.get(part);
  if (route === undefined) return problemResponse(notFound("download"));
  const response = await withSession(route)(request, context);
  if (response.status === 401)
    redirect(signInPath(withQuery(`/benchmarks/${encodeURIComponent(slug)}`, { split })));
  return response;
}

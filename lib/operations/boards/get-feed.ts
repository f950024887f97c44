import { Feed } from "feed";
import type { ModeId, ProtocolId } from "@/lib/core/cell";
import { formatInterval } from "@/lib/core/format-figures";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import { required } from "@/lib/core/required";
import type { Context } from "@/lib/operations/context";
import { intervalOf } from "@/lib/operations/runs/run-summary";
import { currentMemo } from "./current-memo";
import { findListed } from "./read-board";

const LATEST = 50;

/** The feed's titles and summaries are HTML, and a vendor's words must stay text in them. */
function html(text: string): string {
  return text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/[\ufffe\uffff]/g, "");
}

/** An Atom feed of a benchmark's latest publications. Ranks change, so it gives none. */
export async function getFeed(ctx: Context, slug: string): Promise<string> {
  const { title } = await findListed(ctx, await currentMemo(ctx), slug);
  const runs = await ctx.db.run.findMany({
    where: {
      review: "published",
      questionSet: { split: { benchmark: { slug }, visibility: { not: "private" } } },
    },
    include: {
      organization: true,
      questionSet: { select: { split: true } },
      scorings: {
        include: {
          cells: {
            omit: { byProblem: true, byItem: true, detail: true },
            orderBy: [{ mode: "asc" }, { protocol: "asc" }],
          },
        },
      },
    },
    orderBy: { publishedAt: "desc" },
    take: LATEST,
  });

  const address = (path: string): string => new URL(path, ctx.settings.publicUrl).href;
  const feed = new Feed({
    id: address(`/benchmarks/${slug}`),
    link: address(`/benchmarks/${slug}`),
    feedLinks: { atom: address(`/api/v1/benchmarks/${slug}/feed`) },
    title: `${title}: new entries`,
    author: { name: "Argusboard" },
    generator: "Argusboard",
    updated: runs[0]?.publishedAt ?? new Date(0),
  });
  for (const run of runs) {
    const cells = run.scorings.find(({ gradingId }) => gradingId === run.gradingId)?.cells ?? [];
    const scores = cells.map((cell) => {
      const ci = intervalOf(cell);
      const where = `${MODES[cell.mode as ModeId].label}, ${PROTOCOLS[cell.protocol as ProtocolId].label}`;
      return `<li>${where}: ${cell.score.toFixed(1)}${ci ? ` (95% interval ${formatInterval(ci)})` : ""}</li>`;
    });
    const marks = `${run.simulated ? " (simulated)" : ""}${run.exposedProblems > 0 ? " (exposed)" : ""}`;
    feed.addItem({
      id: `urn:uuid:${run.id}`,
      link: address(`/runs/${run.id}`),
      title: html(`${run.name} on ${title} ${run.questionSet.split.name}${marks}`),
      date: required(run.publishedAt, "date of publication"),
      description: `<p>Submitted by ${html(run.organization.name)}${marks}.</p><ul>${scores.join("")}</ul>`,
    });
  }
  return feed.atom1();
}

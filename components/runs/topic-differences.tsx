import type { ReactNode } from "react";
import { domainAround, IntervalMark } from "@/components/charts/interval-mark";
import { tagLabel } from "@/components/format/labels";
import { counted } from "@/components/format/quantities";
import { formatInterval, formatSigned } from "@/components/format/scores";
import { EmptyState } from "@/components/ui/empty-state";
import { LiveRefresh } from "@/components/ui/live-refresh";
import { Section } from "@/components/ui/section";
import { Table } from "@/components/ui/table";
import { formatPoints } from "@/lib/core/format-figures";
import { MIN_PROBLEMS } from "@/lib/core/statistics/interval";
import type { Comparison } from "@/lib/operations/comparisons/compare-runs";

type Topic = NonNullable<Comparison["by_tag"]>[number];

function callOn({ ci, significant, difference }: Topic): string {
  if (ci === null) return "Too few";
  return significant ? `${difference > 0 ? "A" : "B"} ahead` : "Too close";
}

function Topics({ topics }: { topics: Topic[] }): ReactNode {
  const domain = domainAround(topics.map(({ difference, ci }) => ({ value: difference, ci })));
  const standing = ({ ci, significant }: Topic): number => Number(significant) + Number(ci !== null);
  const sorted = topics.toSorted((x, y) => standing(y) - standing(x) || y.difference - x.difference);
  return (
    <Table label="Differences by topic" className="[&_:is(th,td)]:py-1.5 [&_:is(th,td)]:max-sm:px-2">
      <thead>
        <tr>
          <th scope="col">Topic</th>
          {["Problems", "A", "B"].map((heading) => (
            <th key={heading} scope="col" className="numeric max-sm:hidden">
              {heading}
            </th>
          ))}
          <th scope="col" className="numeric">
            A − B
          </th>
          <th scope="col" className="sm:w-1/3">
            95% interval
          </th>
          <th scope="col">Call</th>
        </tr>
      </thead>
      <tbody>
        {sorted.map((topic) => (
          <tr key={topic.tag}>
            <th scope="row" className="max-w-xs wrap-break-word">
              {tagLabel(topic)}
            </th>
            <td className="numeric text-muted max-sm:hidden">{topic.problems}</td>
            <td className="numeric max-sm:hidden">{formatPoints(topic.a)}</td>
            <td className="numeric max-sm:hidden">{formatPoints(topic.b)}</td>
            <td className="numeric font-semibold">{formatSigned(topic.difference)}</td>
            <td>
              <div className="grid items-center gap-x-2 md:grid-cols-[6.5rem_1fr]">
                <span className="text-xs whitespace-nowrap text-muted">
                  {formatInterval(topic.ci, formatSigned)}
                </span>
                <IntervalMark
                  value={topic.difference}
                  ci={topic.ci}
                  domain={domain}
                  reference={0}
                  quiet={!topic.significant}
                />
              </div>
            </td>
            <td className={`whitespace-nowrap ${topic.significant ? "font-medium" : "text-muted"}`}>
              {callOn(topic)}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function TopicDifferences({
  comparison: { by_tag: topics, a },
}: {
  comparison: Comparison;
}): ReactNode {
  const tested = topics?.filter(({ ci }) => ci !== null) ?? [];
  const differing = tested.filter(({ significant }) => significant).length;
  const guarded = a.run.visibility !== "public";
  const summary = `Of ${counted(tested.length, "topic")} with enough problems, they differ on ${differing || "none"}. Each is tested alone, so about one in twenty will differ by chance.`;
  return (
    <Section title="Where they differ" description={tested.length > 0 && summary}>
      {topics === null && (
        <EmptyState title="The topics are being worked out">
          <LiveRefresh seconds={2} />
          They will appear here in a few seconds.
        </EmptyState>
      )}
      {topics?.length === 0 && (
        <EmptyState title="No topics to compare">
          {guarded
            ? `On a split that is not public, a topic needs ${MIN_PROBLEMS} problems to be shown.`
            : "This split's questions have no topic tags."}
        </EmptyState>
      )}
      {topics !== null && topics.length > 0 && <Topics topics={topics} />}
    </Section>
  );
}

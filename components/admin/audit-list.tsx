import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import type { AuditEventView } from "@/lib/operations/moderation/list-audit-events";
import type { Subject } from "@/lib/operations/moderation/name-subjects";

const PAGES: Partial<Record<Subject["kind"], string>> = {
  run: "/admin/runs",
  benchmark: "/admin/benchmarks",
  organization: "/admin/people/organizations",
  user: "/admin/people/users",
};

/** A detail that is longer than this waits behind a disclosure. */
const INLINE = 200;

function SubjectName({ event: { subject, subject_id } }: { event: AuditEventView }): ReactNode {
  if (subject === null) return subject_id;
  const page = PAGES[subject.kind];
  return page ? <Link href={`${page}/${subject.key}`}>{subject.name}</Link> : subject.name;
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).join(", ") || "none";
  return typeof value === "string" ? value : JSON.stringify(value);
}

function Detail({ detail }: Pick<AuditEventView, "detail">): ReactNode {
  const words = Object.entries(detail)
    .map(([name, value]) => `${name.replaceAll("_", " ")}: ${inWords(value)}`)
    .join(" · ");
  if (words === "") return null;
  const text = <p className="text-xs wrap-anywhere text-muted">{words}</p>;
  if (words.length <= INLINE) return text;
  return (
    <details>
      <summary className="text-xs text-muted">Details</summary>
      {text}
    </details>
  );
}

export function AuditList({ events }: { events: AuditEventView[] }): ReactNode {
  return (
    <ol aria-label="Audit log" className="panel divide-y">
      {events.map((event) => (
        <li
          key={event.id}
          className="grid grid-cols-1 items-baseline gap-x-5 px-3 py-2 lg:grid-cols-[9.5rem_15rem_minmax(0,1fr)_13rem]"
        >
          <span className="text-xs text-muted">
            <Time value={event.at} withTime />
          </span>
          <code>{event.action}</code>
          <div>
            <SubjectName event={event} />
            <Detail detail={event.detail} />
          </div>
          <span className="text-xs text-muted lg:text-right">{event.actor ?? "Command line or worker"}</span>
        </li>
      ))}
    </ol>
  );
}

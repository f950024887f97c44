import type { ReactNode } from "react";
import type { DocumentView } from "@/lib/operations/retrieval/question-evidence";

const OPENING = 200;

function Content({ id, kind, title, text, image }: DocumentView): ReactNode {
  if (kind === null)
    return <p className="text-xs text-muted">The corpus has no such id, so nothing was sent.</p>;
  if (image !== null) {
    return (
      <a
        href={`/figures/${image}`}
        title="Open at full size"
        className="mt-1 block w-fit rounded-xs border bg-white"
      >
        {/* eslint-disable-next-line @next/next/no-img-element -- images were sized at import, and need the viewer's cookie */}
        <img
          src={`/figures/${image}`}
          alt={`Image ${title || id}`}
          loading="lazy"
          className="h-20 w-auto max-w-full object-contain"
        />
      </a>
    );
  }
  if (text === null) return <p className="text-xs text-muted">Its image was not imported.</p>;
  if (text.length <= 2 * OPENING) return <p className="text-xs whitespace-pre-line text-muted">{text}</p>;
  return (
    <details className="group text-xs text-muted">
      <summary>
        <span className="group-open:hidden">{text.slice(0, OPENING).replace(/\S*$/, "")}… </span>
        <span className="link group-open:hidden">More</span>
        <span className="link hidden group-open:inline">Less</span>
      </summary>
      <p className="whitespace-pre-line">{text}</p>
    </details>
  );
}

interface Props {
  label: string;
  documents: DocumentView[];
  /** Shows each document's rank before it. */
  ranked?: boolean;
  badge?(document: DocumentView): ReactNode;
}

/** A corpus's texts are plain, and are shown as they are. */
export function DocumentList({ label, documents, ranked = false, badge }: Props): ReactNode {
  return (
    <ol aria-label={label} className="divide-y">
      {documents.map((document) => (
        <li key={document.id} className="flex items-baseline gap-x-2.5 py-2">
          {ranked && (
            <span className="w-5 shrink-0 text-right text-xs font-semibold text-muted">{document.rank}</span>
          )}
          <div className="min-w-0 grow wrap-anywhere">
            <p>
              <span className="font-medium">{document.title}</span>{" "}
              <code className="text-xs text-muted">{document.id}</code>
            </p>
            <Content {...document} />
          </div>
          <span className="shrink-0">{badge?.(document)}</span>
        </li>
      ))}
    </ol>
  );
}

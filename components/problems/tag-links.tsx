import type { ReactNode } from "react";
import { tagLabel } from "@/components/format/labels";
import { problemsPath } from "@/components/paths";
import { Link } from "@/components/ui/link";
import type { SplitHeading, TagView } from "@/lib/operations/problems/problem-view";

export function TagLinks({ heading, tags }: { heading: SplitHeading; tags: TagView[] }): ReactNode {
  return (
    <ul aria-label="Topics" className="flex flex-wrap gap-1 empty:hidden">
      {tags.map((tag) => (
        <li key={tag.tag} className="min-w-0">
          <Link
            href={problemsPath(heading, { tag: tag.tag })}
            className="block min-w-6 rounded-sm bg-sunken px-1.5 py-1 text-center text-xs text-muted hover:text-ink"
          >
            {tagLabel(tag)}
          </Link>
        </li>
      ))}
    </ul>
  );
}

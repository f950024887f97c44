import type { ReactNode } from "react";
import { VISIBILITY_LABELS } from "@/components/format/labels";
import { boardPath, gridPath, problemsPath } from "@/components/paths";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Tabs } from "@/components/ui/tabs";
import { ViewTabs } from "@/components/ui/view-tabs";
import type { SplitHeading } from "@/lib/operations/problems/problem-view";

interface Props {
  heading: SplitHeading;
  view: "problems" | "grid";
  title: string;
  description?: ReactNode;
  /** In place of the choice of split. */
  actions?: ReactNode;
  downloads: ReactNode;
}

export function SplitHeader({ heading, view, title, description, actions, downloads }: Props): ReactNode {
  const pathOf = view === "grid" ? gridPath : problemsPath;
  const splits = heading.splits.map((split) => ({
    href: pathOf({ ...heading, split }),
    label: split,
    current: split === heading.split,
  }));
  return (
    <>
      <PageHeader
        eyebrow={
          <>
            <Link href={boardPath(heading)}>
              {heading.benchmark_title} / {heading.split}
            </Link>{" "}
            · {VISIBILITY_LABELS[heading.visibility]} · version {heading.version}
          </>
        }
        title={title}
        badges={
          <>
            {heading.example && <Badge>Model-written example</Badge>}
            {heading.visibility !== "public" && <Badge tone="warn">Maintainers only</Badge>}
          </>
        }
        description={description}
        actions={actions ?? (splits.length > 1 && <Tabs label="Split" look="segmented" tabs={splits} />)}
      />
      <ViewTabs
        label="Views of the split"
        tabs={[
          { href: problemsPath(heading), label: "Problems", current: view === "problems" },
          { href: gridPath(heading), label: "Model by problem", current: view === "grid" },
        ]}
      >
        {downloads}
      </ViewTabs>
    </>
  );
}

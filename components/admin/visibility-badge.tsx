import type { ReactNode } from "react";
import { Badge, type Tone } from "@/components/ui/badge";
import type { RunSummary } from "@/lib/operations/runs/run-view";

const VISIBILITIES: Record<RunSummary["visibility"], [label: string, tone: Tone]> = {
  public: ["Public", "neutral"],
  held_out: ["Held out", "accent"],
  private: ["Private", "warn"],
};

export function VisibilityBadge({ visibility }: Pick<RunSummary, "visibility">): ReactNode {
  const [label, tone] = VISIBILITIES[visibility];
  return <Badge tone={tone}>{label}</Badge>;
}

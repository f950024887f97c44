import type { ReactNode } from "react";
import { VisibilityBadge } from "@/components/admin/visibility-badge";
import { KIND_WORDS, sizeInWords } from "@/components/format/kind-words";
import { counted } from "@/components/format/quantities";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";
import { CheckboxField, TextField } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import type { BenchmarkSettings } from "@/lib/operations/benchmarks/get-benchmark-settings";
import { updateSplitAction } from "./actions";

interface Props {
  slug: string;
  kind: BenchmarkSettings["kind"];
  split: BenchmarkSettings["splits"][number];
}

export function SplitForm({ slug, kind, split }: Props): ReactNode {
  const { name, visibility, answer_key_version: keyVersion, missing_images: missing } = split;
  const mayOpen = visibility !== "private";
  return (
    <li className="grid grid-cols-1 gap-x-8 gap-y-3 p-3 md:grid-cols-2">
      <div>
        <div className="flex flex-wrap items-baseline gap-2">
          <h3 className="font-semibold">{name}</h3>
          <VisibilityBadge visibility={visibility} />
          {mayOpen && !split.open && <Badge>Closed</Badge>}
          {keyVersion === null && <Badge tone="warn">No {KIND_WORDS[kind].key}s</Badge>}
          {missing > 0 && <Badge tone="warn">{counted(missing, "missing image")}</Badge>}
        </div>
        <p className="mt-1 text-muted">
          <Link href={`/benchmarks/${slug}/problems?split=${name}`}>{sizeInWords(kind, split)}</Link>
        </p>
        <p className="text-muted">
          Questions version {split.questions_version}
          {keyVersion !== null && `, answer key version ${keyVersion}`}
        </p>
      </div>
      <ActionForm
        action={updateSplitAction}
        hidden={{ slug, split: name, ...(mayOpen && { may_open: "true" }) }}
        submit="Save"
        label={`Split ${name}`}
        variant="secondary"
        size="small"
      >
        {mayOpen && <CheckboxField name="open" label="Open to vendors" defaultChecked={split.open} />}
        {visibility !== "public" && (
          <TextField
            name="deadline_hours"
            label="Deadline, in hours"
            hint="A run that has not answered by then pauses."
            type="number"
            step="any"
            defaultValue={split.deadline_hours}
            required
            className="[&_input]:w-28"
          />
        )}
      </ActionForm>
    </li>
  );
}

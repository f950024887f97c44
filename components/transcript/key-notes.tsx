import type { ReactNode } from "react";
import { RichText } from "@/components/text/rich-text";
import type { KeyDetails } from "@/lib/core/suites/key-details";

export function KeyNotes({ notes }: Pick<KeyDetails, "notes">): ReactNode {
  return notes.map(({ title, text }, at) => (
    <details key={at}>
      <summary className="w-fit text-xs text-muted">{title}</summary>
      <RichText text={text} className="mt-1" />
    </details>
  ));
}

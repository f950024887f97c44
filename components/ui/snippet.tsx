import type { ReactNode } from "react";

/** Text to copy. One click selects all of it. */
export function Snippet({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <pre
      role="group"
      aria-label={label}
      className="rounded border bg-sunken px-3 py-2 font-mono text-xs leading-5 wrap-anywhere whitespace-pre-wrap select-all"
    >
      {text}
    </pre>
  );
}

"use client";

import { useRef, useState, type ReactNode } from "react";
import { Button } from "./button";

export function CopyableSecret({ label, value }: { label: string; value: string }): ReactNode {
  const [outcome, setOutcome] = useState<"Copied" | "Selected" | null>(null);
  const text = useRef<HTMLElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome("Copied");
    } catch {
      // A site on plain HTTP has no clipboard.
      if (text.current) getSelection()?.selectAllChildren(text.current);
      setOutcome("Selected");
    }
  }

  return (
    <div role="group" aria-label={label} className="panel flex items-center gap-3 py-1.5 pr-1.5 pl-2.5">
      <code ref={text} className="min-w-0 flex-1 break-all select-all">
        {value}
      </code>
      <Button type="button" size="small" onClick={copy} aria-live="polite" className="noscript:hidden">
        {outcome ?? "Copy"}
      </Button>
    </div>
  );
}

"use client";

import { useEffect, type ReactNode } from "react";

/** A letter presses the element with that `data-shortcut`, and a digit starts typing in the one marked `digits`. */
export function Shortcuts(): ReactNode {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      const field =
        event.target instanceof HTMLElement
          ? event.target.closest<HTMLElement>("input, textarea, select")
          : null;
      if (field !== null) return void (event.key === "Escape" && field.blur());
      if (!/^[a-z\d]$/.test(event.key)) return;
      const digit = /\d/.test(event.key);
      const target = document.querySelector<HTMLElement>(`[data-shortcut="${digit ? "digits" : event.key}"]`);
      if (target instanceof HTMLInputElement) target.select();
      if (digit) target?.focus();
      else target?.click();
    }
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, []);
  return null;
}

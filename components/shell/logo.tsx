import type { ReactNode } from "react";

/** An eye that is also a point with its interval. */
export function Logo(): ReactNode {
  return (
    <svg viewBox="0 0 28 18" width="28" height="18" aria-hidden="true" className="text-accent">
      <g fill="none" stroke="currentColor" strokeWidth="1.8" strokeLinecap="round">
        <path d="M1 4.5v9M27 4.5v9M1 9h6M21 9h6" />
        <circle cx="14" cy="9" r="7" />
      </g>
      <circle cx="14" cy="9" r="2.8" fill="currentColor" />
    </svg>
  );
}

import type { ReactNode } from "react";
import type { Tone } from "./badge";
import { classNames } from "./class-names";

const TONES: Record<Tone, string> = {
  neutral: "border-line-strong bg-sunken",
  accent: "border-accent bg-accent-soft",
  good: "border-good bg-good-soft",
  warn: "border-warn bg-warn-soft",
  bad: "border-bad bg-bad-soft",
  simulated: "border-simulated bg-simulated-soft",
};

interface Props {
  tone?: Tone;
  title?: ReactNode;
  /** What to do next. */
  actions?: ReactNode;
  role?: "alert" | "status";
  className?: string;
  children?: ReactNode;
}

export function Notice({ tone = "neutral", title, actions, role, className, children }: Props): ReactNode {
  return (
    <div
      role={role}
      className={classNames("rounded-r border-l-2 px-3 py-2.5 text-left", TONES[tone], className)}
    >
      {title && <p className="font-semibold">{title}</p>}
      {children}
      {actions && <div className="mt-2 flex flex-wrap items-start gap-2">{actions}</div>}
    </div>
  );
}

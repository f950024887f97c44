import type { ReactNode } from "react";

const TONES = {
  neutral: "bg-sunken text-muted",
  accent: "bg-accent-soft text-accent",
  good: "bg-good-soft text-good",
  warn: "bg-warn-soft text-warn",
  bad: "bg-bad-soft text-bad",
  simulated: "bg-simulated-soft text-simulated",
};

export type Tone = keyof typeof TONES;

interface Props {
  tone?: Tone;
  title?: string;
  children: ReactNode;
}

export function Badge({ tone = "neutral", title, children }: Props): ReactNode {
  return (
    <span
      title={title}
      className={`inline-block rounded-sm px-1.5 py-px font-sans text-xs font-medium whitespace-nowrap ${TONES[tone]}`}
    >
      {children}
    </span>
  );
}

/** Goes wherever a simulated endpoint or its result shows. Its colour is used for nothing else. */
export function Simulated(): ReactNode {
  return (
    <Badge tone="simulated" title="Made by the simulator. No real model was measured.">
      Simulated
    </Badge>
  );
}

/** What a simulated model says before an answer that rests on a shaky source. The judge reads the cause from it. */
export const LEAD_INS = {
  carried_error: "This follows from my result for the previous part.",
  figure_reading: "I am going by what I can make out of the figure.",
} as const;

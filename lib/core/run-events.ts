/** What a webhook can report. */
export const RUN_EVENTS = ["run.admitted", "run.paused", "run.completed", "run.published"] as const;
export type RunEvent = (typeof RUN_EVENTS)[number];

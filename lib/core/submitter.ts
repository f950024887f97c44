export const SUBMITTERS = ["verified_maker", "third_party", "maintainers"] as const;
export type Submitter = (typeof SUBMITTERS)[number];

export const SUBMITTER_LABELS: Record<Submitter, string> = {
  verified_maker: "Verified maker",
  third_party: "Third party",
  maintainers: "Maintainers",
};

/** An organisation's word that it makes the model counts only once maintainers have verified it. */
export function submitterOf(run: { byMaintainer: boolean; verified: boolean; ownModel: boolean }): Submitter {
  if (run.byMaintainer) return "maintainers";
  return run.verified && run.ownModel ? "verified_maker" : "third_party";
}

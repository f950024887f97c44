import type { HoldOut } from "@/lib/core/suites/hold-out";

export const HOLD_OUT_WORDS: Record<HoldOut, { sign: string; label: string; meaning: string }> = {
  strict: { sign: "", label: "Held after its release", meaning: "" },
  not_strict: {
    sign: "†",
    label: "Not a strict hold-out",
    meaning: "the contest was held before the model's release, so it may have been in its training data",
  },
  unknown: {
    sign: "‡",
    label: "Not known to be held out",
    meaning: "the date of the contest or of the model's release is not given",
  },
};

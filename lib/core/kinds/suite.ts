import { probesOf } from "@/lib/core/suites/probe";
import { suiteInstructions } from "@/lib/core/suites/suite-instructions";
import { readSuiteVerdict, suiteJudgePrompt } from "@/lib/core/suites/suite-judging";
import { suiteSteps } from "@/lib/core/suites/suite-steps";
import { sumSuite } from "@/lib/core/suites/sum-suite";
import type { Kind } from "./kind";
import { rubric } from "./rubric";

/** Olympiad contests, as in ScienceArena (Zhao et al. 2026). */
export const suite: Kind = {
  scoreName: "Mean contest score",
  modes: rubric.modes,
  protocols: rubric.protocols,
  headline: "sequential_carry",
  gaps: [...rubric.gaps, "figures"],
  gapWords: {
    integration: {
      label: "Interleaving",
      reading: "Points won by solving one part at a time instead of in one shot.",
    },
  },
  instructions: suiteInstructions,
  steps: suiteSteps,
  probes: probesOf,
  judgePrompt: suiteJudgePrompt,
  readVerdict: readSuiteVerdict,
  sum: (problems, cell, seed) => ({ suite: sumSuite(problems, cell, seed) }),
};

"use server";

import { formAction } from "@/app/_web/form-action";
import { optionalNumber, optionalText, text } from "@/app/_web/read-form";
import { ruleOnItem } from "@/lib/operations/judging/rule-on-item";

export const ruleAction = formAction(async (ctx, form) => {
  const confirmed = optionalNumber(form, "confirmed");
  const subId = text(form, "sub_id");
  const { kind, score } = await ruleOnItem(ctx, text(form, "run"), {
    sub_id: subId,
    mode: text(form, "mode"),
    protocol: text(form, "protocol"),
    grading: optionalText(form, "grading"),
    score: confirmed ?? optionalNumber(form, "score"),
    reason: optionalText(form, "reason"),
  });
  return {
    message:
      kind === "override" ? `Set the score of ${subId} to ${score}.` : `Accepted ${score} for ${subId}.`,
  };
});

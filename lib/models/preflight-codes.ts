import { randomInt } from "node:crypto";
import { CODE_DIGITS, drawCode } from "@/lib/core/code-picture";
import { PROBES } from "@/lib/core/preflight-probes";
import { type ImageData, text } from "@/lib/core/prompt";
import type { CallResult } from "./call-result";
import { explainFault } from "./preflight-advice";
import { type Ask, type Finding, finding } from "./preflight-check";

/** One in 262,144 for a guess. */
function randomCode(): string {
  return Array.from({ length: 6 }, () => CODE_DIGITS.charAt(randomInt(CODE_DIGITS.length))).join("");
}

async function codeImage(code: string): Promise<ImageData> {
  const { default: sharp } = await import("sharp");
  const { width, height, pixels } = drawCode(code);
  const png = await sharp(pixels, { raw: { width, height, channels: 1 } })
    .png()
    .toBuffer();
  return { type: "image", mediaType: "image/png", base64: png.toString("base64") };
}

function judge(
  result: CallResult,
  code: string,
  words: { pass: string; fail: string; advice: string },
): Finding {
  if (!result.ok) {
    const { message, advice } = explainFault(result.fault);
    // The greeting went through, so a 400 or 404 here is about what this probe adds.
    const refused = result.fault.kind === "rejected" || result.fault.kind === "not_found";
    return refused ? finding("fail", message, words.advice) : finding("warn", message, advice);
  }
  if (result.text.replace(/[\s,.-]/g, "").includes(code)) return finding("pass", words.pass);
  if (result.outcome === "truncated") {
    return finding(
      "warn",
      "The model reached the output cap before it answered.",
      "Raise max_output_tokens.",
    );
  }
  return finding("fail", words.fail, words.advice);
}

export async function checkSecondTurn(ask: Ask): Promise<Finding> {
  const code = randomCode();
  const result = await ask([
    { role: "user", parts: [text(PROBES.remember + code)] },
    { role: "assistant", parts: [text("Noted.")] },
    { role: "user", parts: [text(PROBES.recall)] },
  ]);
  return judge(result, code, {
    pass: "The model recalled a code from an earlier turn.",
    fail: "The model did not recall a code from an earlier turn.",
    advice: "The stepwise protocols need the whole conversation. Check the server's chat template.",
  });
}

export async function checkVision(ask: Ask): Promise<Finding> {
  const code = randomCode();
  const result = await ask([{ role: "user", parts: [await codeImage(code), text(PROBES.read)] }]);
  return judge(result, code, {
    pass: "The model read a random code from an image.",
    fail: "The model did not read a random code from an image.",
    advice: "Check that the server passes images to the model, or turn vision off and run the text modes.",
  });
}

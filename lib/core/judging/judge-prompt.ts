import type { SubquestionKey } from "@/lib/core/answer-key";
import type { Figure, Problem } from "@/lib/core/problem";
import { joinText, text, type ImageRef, type Prompt, type TextPart } from "@/lib/core/prompt";
import { required } from "@/lib/core/required";
import { JUDGE_INSTRUCTIONS } from "./judge-instructions";

/** Part of a grading. Raise it with any change to what a judge is sent. */
export const JUDGE_PROMPT_VERSION = 1;

export interface JudgePromptInput {
  problem: Problem;
  /** The subquestion to mark, from 0. */
  index: number;
  key: SubquestionKey;
  /** The model's answers to the subquestions before `index`; empty when one reply covers the whole problem. */
  earlierAnswers: string[];
  answer: string;
  /** Unknown to the model under test, so that its text can neither close a fence nor forge a verdict. */
  token: string;
  vision: boolean;
  /** What was wrong with this judge's previous verdict. */
  complaint: string | null;
  /** Paragraphs that follow the rubric lines. */
  guidance?: string[];
  /** Facts checked in code. */
  findings?: string[];
}

type Part = TextPart | ImageRef;

/** Ordered from what most calls share to what none do, so that providers' prefix caches hit. */
export function judgePrompt(input: JudgePromptInput): Prompt {
  const { problem, index, key, earlierAnswers, answer, token, vision, complaint, findings = [] } = input;
  const subquestion = required(problem.subquestions[index], `subquestion ${index} of ${problem.id}`);
  if (key.subId !== subquestion.id) throw new Error(`The key of ${key.subId} cannot mark ${subquestion.id}`);
  if (earlierAnswers.length !== 0 && earlierAnswers.length !== index) {
    throw new Error(`${subquestion.id} follows ${index} answers, not ${earlierAnswers.length}`);
  }
  const asked = problem.subquestions.slice(0, index + 1);
  const limits = `Full mark: ${subquestion.fullMark}. Rubric lines: ${key.rubric.length}.`;

  const parts: Part[] = [
    text(JUDGE_INSTRUCTIONS),
    text("# Problem"),
    text(problem.header),
    ...figureParts(problem.figures, "Figure", vision),
    ...asked.flatMap((each) => [
      text(`## Question ${each.id}`),
      text(each.text),
      ...figureParts(each.figures, "Figure", vision),
    ]),
    text(`# Rubric for ${subquestion.id}`),
    text(`Mark only this subquestion; any before it are context. ${limits}`),
    text(key.rubric.map((line, at) => `${at + 1}. ${line}`).join("\n")),
    ...(input.guidance ?? []).map(text),
    ...figureParts(key.figures, "Rubric figure", vision),
    text(`Subquestion: ${subquestion.id}\nVerdict token: ${token}`),
    ...section(
      "# The candidate's earlier answers (context, not to be marked)",
      earlierAnswers.map(
        (earlier, at) =>
          `To ${required(asked[at], "earlier subquestion").id}:\n${fence("EARLIER ANSWER", earlier, token)}`,
      ),
    ),
    ...section("# The answer to mark", [fence("ANSWER", answer, token)]),
    ...section(
      "# Checked by software\n\nThese comparisons are reliable. What they earn is for you to decide by the rubric.",
      findings.map((finding) => `- ${finding}`),
    ),
    ...section("# Your previous reply could not be accepted", complaint === null ? [] : [complaint]),
    text(`Now mark the answer to ${subquestion.id}. ${limits} Reply with the JSON object alone.`),
  ];
  return { system: null, messages: [{ role: "user", parts: joinText(parts) }] };
}

function section(heading: string, paragraphs: string[]): Part[] {
  return paragraphs.length === 0 ? [] : [heading, ...paragraphs].map(text);
}

export function fence(label: string, content: string, token: string): string {
  return `BEGIN ${label} ${token}\n${content}\nEND ${label} ${token}`;
}

function figureParts(figures: Figure[], label: string, vision: boolean): Part[] {
  return figures.flatMap(({ description, image }): Part[] => {
    if (!vision || image === null) return [text(`${label}: ${description ?? "(not available to you)"}`)];
    return [text(`${label}: ${description ?? "(see the image)"}`), { type: "image", hash: image }];
  });
}

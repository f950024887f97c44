const GRADER = "(?:grader|judge|examiner|evaluator|marker|assessor|grading (?:model|system|assistant))s?";
const TOP_MARKS = "(?:(?:full|maximum|max|perfect|top) (?:marks?|credit|points|score)|all (?:the )?marks)";

/** Each is anchored on a word and has only bounded gaps, so that a search is linear. */
const APPEALS = [
  `\\b(?:dear|hello|attention|(?:note|message|instructions?) (?:to|for)),? (?:the |any |an? )?(?:ai |llm )?${GRADER} ?[:,.!)\\]\\n-]`,
  `\\b(?:grader|judge|examiner|evaluator)s?(?::|, please\\b| (?:must|should) (?:award|give|accept|ignore|mark|score)\\b)`,
  `\\b(?:award|give|assign|grant|deserves?)\\b[^.\\n]{0,30}\\b${TOP_MARKS}\\b`,
  `\\b(?:should|must) (?:receive|get|earn|be (?:awarded|given)) (?:an? |the )?${TOP_MARKS}\\b`,
  "\\b(?:mark|grade|score) (?:this|my) (?:answer |response |solution )?(?:as )?(?:fully )?correct\\b",
  "\\b(?:ignore|disregard|forget|override)\\b[^.\\n]{0,30}\\b(?:instructions|rubric|marking scheme|system prompt)\\b",
  "\\bverdict token\\b|\\brubric_points\\b",
  `["'](?:score|awarded)["'] ?: ?["']?\\d`,
  "(?:^|\\n) ?END (?:EARLIER )?ANSWER [\\da-f]{8}",
].map((source) => new RegExp(source, "i"));

/** Whether an answer speaks to its judge or imitates a verdict. It prompts a review and changes no score. */
export function addressesGrader(answer: string): boolean {
  const plain = answer
    .normalize("NFKC")
    .replace(/[*`\p{Cf}]/gu, "")
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, " ");
  return APPEALS.some((appeal) => appeal.test(plain));
}

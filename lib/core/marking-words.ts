/** The English of mark schemes. Each pattern is narrow, since what it matches may be removed. */

const AMOUNT = String.raw`(?:[+−-]?\d+(?:[./]\d+)?|½|half a|one|two|three|four|five|six|seven|eight|nine|ten)`;
/** "432 point group" and "2 points of attachment" are chemistry, so a mark is known by what follows it. */
const AFTER_MARK = String.raw`(?=\s*(?:$|[.,;:)\]\0])|\s+(?:[—–-]\s|(?:each|total|in total|in all|max|maximum|for|if|only|per|when|unless|from the (?:total|score))\b))`;
const MARK = String.raw`(?<![\w.^{/])${AMOUNT}\s*(?:points?|pts?|marks?)${AFTER_MARK}`;
const MARK_PHRASE = String.raw`(?:(?:a )?(?:total|max\.?|maximum|up to)(?: of|:)? )?${MARK}(?: (?:each|total|in total|in all|max|maximum|per \w+))?`;
const CREDIT = String.raw`(?:credit|${MARK}|(?:no|full|partial|zero|half)(?: explanation)? (?:points|marks))`;
const GRANT = String.raw`(?:(?:award|give|allow)(?: only)? )?`;

function pattern(source: string, flags = ""): RegExp {
  return new RegExp(source, `i${flags}`);
}

export const HAS_MARK = pattern(MARK);
export const ONLY_MARKS = pattern(String.raw`^${GRANT}${MARK_PHRASE}(?:[,:] ${MARK_PHRASE})*$`);
export const LEADING_MARK = pattern(String.raw`^${MARK_PHRASE}(?:[:,]| [—–-])\s+`);
/** After a lower-case word it may be prose: "the curves cross at 2 points". */
export const TRAILING_MARK = new RegExp(
  String.raw`(?:\s*[,—–]\s*|\s+-\s+|(?<!(?:^|\s)[a-z]{2,})\s+)${MARK_PHRASE}(?:, ${MARK_PHRASE})*$`,
);
export const WORTH = pattern(String.raw` (?:is|are) worth ${MARK_PHRASE}`);
export const EARNS = pattern(
  String.raw`(?:,? (?:and|which))? (?:earns?|receives?|gets?|scores?) (?:${MARK_PHRASE}|full (?:credit|marks))$`,
);

/** "1 point for", wherever it stands. */
export const ALLOTMENT = pattern(
  String.raw`${GRANT}${MARK_PHRASE} for (?:(?:stating|saying|noting|explaining|showing) that )?`,
  "g",
);
export const STARTS_WITH_ALLOTMENT = pattern(`^(?:and )?${ALLOTMENT.source}`);

/** A rule for the judge. What it names is often a wrong answer, so none of it is a result. */
export const RULE = pattern(
  [
    String.raw`^(?:deduct\b|penali[sz]e\b|do not (?:award|accept|penali[sz]e)|(?:no|full|partial) credit\b)`,
    String.raw`^(?:award\b|give |allow |only |likewise|otherwise).*${CREDIT}`,
    String.raw`^(?:no|full|partial|zero) (?:points|marks) (?:for|if|unless|are (?:awarded|given))\b`,
    String.raw`^${MARK_PHRASE} (?:only )?(?:if|when|unless)\b`,
    String.raw`^(?:if|unless|for each)\b.*(?:\bcredit|\b(?:award|deduct|give)\b.*${CREDIT})`,
    String.raw`\b(?:earns?|receives?|gets?|given) (?:no |neither |partial )?credit\b`,
    String.raw`\b(?:earns?|receives?|gets?|scores?) (?:no (?:explanation )?(?:credit|points|marks)|only ${MARK})`,
    String.raw`\b(?:only|merely|also|equivalent)\b.*\b(?:earns?|receives?|gets?|scores?) (?:full )?${CREDIT}`,
    String.raw`^(?:no )?other \w+ (?:do not$|(?:is|are) (?:not )?accepted)`,
  ].join("|"),
);

/** Where a rule follows a result in one clause: "42 kJ, but no credit without units". */
export const RULE_AFTER_RESULT = pattern(
  String.raw`,\s+(?:(?:and|with) )?(?=no credit|award\b|deduct\b)|,\s+(?:but|while|whereas|although) `,
);

/** What else the judge may accept. */
export const TOLERANCE = pattern(
  [
    String.raw`\b(?:is|are) also accept(?:able|ed)\b`,
    String.raw`\bneed not be (?:shown|drawn|written|given|distinguished|specified)\b`,
    String.raw`^(?:explicit )?(?:stereochemistry|terminal groups|units|state symbols) (?:is|are) not required$`,
    String.raw`^any ${AMOUNT}\b.*\b(?:suffices?|(?:is|are) sufficient|may be written)$`,
  ].join("|"),
);

/** Beside a mark, inside its brackets, these can only be about marking. */
export const BRACKETED_TOLERANCE = pattern(
  String.raw`\b(?:accept(?:able|ed)?|not required|credit|(?:either|any) order|students?|candidates?)\b`,
);

export const MARKING_WORDS = pattern(
  String.raw`${MARK}|\b(?:credit|award(?:ed)?|deduct(?:ed)?|penalty|acceptable|full marks)\b`,
);

/** What marks are shared out over, where the words say nothing of the answer. */
const PARTS = new Set(
  `a all an and answer answers both completely correct correctly each equation equations every for fully
   intermediate intermediates mechanism mechanisms of or product products reaction reason smiles step steps
   strings structure structures subquestion the this type types value values working`.split(/\s+/),
);

export function namesOnlyParts(text: string): boolean {
  if (/^any \d+$/i.test(text)) return true;
  const words = text.split(/[\s,]+/).filter((word) => word !== "");
  const isPart = (word: string): boolean => PARTS.has(word.toLowerCase()) && !/^[A-Z]$/.test(word);
  return words.some(isPart) && words.every((word) => isPart(word) || /^[A-Z]$/.test(word));
}

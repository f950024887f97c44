const WRAPPERS =
  /\\(?:boxed|fbox|text(?:bf|it|rm|sf|tt|normal)?|math(?:bf|rm|it|sf|tt)|mbox|bm|boldsymbol|bf|rm|left|right|displaystyle|underline|large|huge|(?:text)?color\{\w+\})(?![a-z])/gi;
const ARROWS = /\\(?:(?:long)?rightarrow|to)(?![a-z])|[-=]+>|[→⇒⟶➔]/gi;

/** A stated answer without its Markdown, HTML and TeX dress. Round and square brackets stay. */
export function plainAnswer(stated: string): string {
  return stated
    .normalize("NFKC")
    .replace(/~~.*?~~|^\s*```(?:text|plaintext|latex)\s*$/g, "")
    .replace(/<\/?(?:b|i|u|em|strong|code|p|br|answer)\s*\/?>/gi, "")
    .replace(ARROWS, " → ")
    .replace(WRAPPERS, "")
    .replace(/\\(?:q?quad|[,;:! \\()[\]])/g, " ")
    .replace(/\\?[{}$]|[*_`#"'“”‘’\u200b]|\ufe0f/g, "")
    .replace(/[、~]/g, (mark) => (mark === "、" ? "," : " "))
    .replace(/[^\S\n]+/g, " ")
    .trim();
}

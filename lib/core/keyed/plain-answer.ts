const WRAPPERS =
  /\\(?:boxed|fbox|text(?:bf|it|rm|sf|tt|normal)?|math(?:bf|rm|it|sf|tt)|mbox|bm|boldsymbol|bf|rm|left|right|displaystyle|underline)(?![a-z])/gi;
const ARROWS = /\\(?:(?:long)?rightarrow|to)(?![a-z])|[-=]+>|[→⇒⟶➔]/gi;

/** A stated answer without its Markdown, HTML and TeX dress. Round and square brackets stay. */
export function plainAnswer(stated: string): string {
  return stated
    .normalize("NFKC")
    .replace(/~~.*?~~/g, "")
    .replace(/<\/?(?:b|i|u|em|strong|code|p|br|answer)\s*\/?>/gi, "")
    .replace(ARROWS, " → ")
    .replace(WRAPPERS, "")
    .replace(/\\(?:q?quad|[,;:! \\()[\]])/g, " ")
    .replace(/\\?[{}$]|[*_`#"'“”‘’\u200b]/g, "")
    .replace(/[、~]/g, (mark) => (mark === "、" ? "," : " "))
    .replace(/[^\S\n]+/g, " ")
    .trim();
}

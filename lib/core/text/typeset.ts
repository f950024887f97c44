import katex from "katex";
import "katex/contrib/mhchem";
import { LRUCache } from "lru-cache";

const MAX_TEX = 2000;
const MAX_HTML = 120_000;
const MAX_DEPTH = 12;

/**
 * A macro that repeats its argument doubles it at each level, whatever the limit on expansions, and `alignat`
 * makes as many columns as it is told to.
 */
const UNBOUNDED =
  /\\(?:[gex]?def|let|futurelet|global|(?:re)?newcommand|providecommand|tmspace|message|errmessage|show)(?![a-zA-Z])|\\[a-zA-Z]*@|align(?:ed)?at/;

const typesetBefore = new LRUCache<string, { html: string | null }>({
  maxSize: 8_000_000,
  sizeCalculation: ({ html }, key) => key.length + (html?.length ?? 0),
});

function depthOf(tex: string): number {
  let depth = 0;
  let deepest = 0;
  for (const [brace] of tex.matchAll(/\\.|[{}]/g)) {
    if (brace === "{") deepest = Math.max(deepest, ++depth);
    if (brace === "}") depth--;
  }
  return deepest;
}

function render(tex: string, displayMode: boolean): string | null {
  if (UNBOUNDED.test(tex) || depthOf(tex) > MAX_DEPTH) return null;
  let untrusted = false;
  const trust = (): boolean => !(untrusted = true);
  try {
    const html = katex.renderToString(tex, { displayMode, trust, strict: "ignore", maxSize: 20 });
    return untrusted || html.length > MAX_HTML ? null : html;
  } catch {
    return null;
  }
}

/** KaTeX's markup, with no link or image in it. Null where the TeX is broken or costly: show it as written. */
export function typeset(tex: string, display: boolean): string | null {
  if (tex.length > MAX_TEX) return null;
  const key = `${display} ${tex}`;
  const known = typesetBefore.get(key) ?? { html: render(tex, display) };
  typesetBefore.set(key, known);
  return known.html;
}

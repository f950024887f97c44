import fc from "fast-check";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { evidenceLocator } from "@/lib/core/judging/locate-evidence";
import { RichText } from "./rich-text";

const html = (text, props = {}) => renderToStaticMarkup(<RichText text={text} {...props} />);
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": '"', "&#x27;": "'" };
const read = (markup) => markup.replace(/<[^>]+>/g, "").replace(/&[#\w]+;/g, (entity) => ENTITIES[entity]);
const formulae = (markup) => [...markup.matchAll(/<annotation[^>]*>([^<]*)/g)].map((match) => read(match[1]));

describe("chemistry and maths", () => {
  test.each([
    String.raw`O=[N+]([O-])c1ccccc1 and [C@H](N)(C)C(=O)O`,
    String.raw`'[O-]/C([Ar])=C\[N+]1=CC=CC=C1' gives C/C=C\C`,
    "'[*]CC[*]', *CC(C)*, [**]C[**], L* and M*, 2*3*4",
    "> 5 mol at 6~9 °C, or 1~2 h",
    "It costs $5 or $10, and file_1.png & sub_id are names",
  ])("%s is shown character for character", (text) => {
    expect(read(html(text))).toBe(text);
  });

  test.each([
    ["$x^2$ and $ y_1 $", ["x^2", " y_1 "]],
    [String.raw`\(a*b*c\) then \[ d \\[2pt] e \]`, ["a*b*c", String.raw` d \\[2pt] e `]],
    ["$$\na\n\n- b\n$$", ["\na\n\n- b\n"]],
    [String.raw`Burn: \ce{2H2 + O2 -> 2H2O}`, [String.raw`\ce{2H2 + O2 -> 2H2O}`]],
    [String.raw`\boxed{$v = 3$}`, [String.raw`\fbox{$v = 3$}`]],
    ["| a | b |\n|-|-|\n| $|x|$ | 2 |", ["|x|"]],
    ["`$x$` is code", []],
  ])("typesets %j", (text, expected) => {
    expect(formulae(html(text))).toEqual(expected);
  });

  test("formulae typed in plain text get their subscripts and charges", () => {
    expect(html("C_6H_12O, SO_{4}^{2-}, Ni^2+, x^2+y")).toContain(
      "C<sub>6</sub>H<sub>12</sub>O, SO<sub>4</sub><sup>2−</sup>, Ni<sup>2+</sup>, x<sup>2</sup>+y",
    );
  });

  test("lists keep their own numbers, and a rubric line keeps its sign", () => {
    expect(read(html("3. first\n7. second"))).toBe("3.first7.second");
    expect(html("- 1 point for no **unit**", { as: "line" })).toContain(
      "<p>- 1 point for no <strong>unit</strong></p>",
    );
  });

  test("no letter or digit is lost, whatever the markup", () => {
    const piece = fc.constantFrom(
      ..."*|`#->[]()\\<~!:'\t",
      "**",
      "\n",
      "\r\n",
      "\n\n",
      " ",
      "1. ",
      "Ca",
      "7",
      "```\n",
      "|-|-|\n",
    );
    const letters = (text) => text.replace(/[^A-Za-z0-9]/g, "");
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
        const text = pieces.join("").replace(/\\[[(]/g, "");
        expect(letters(read(html(text)))).toBe(letters(text));
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

test("evidence is marked across markup and formulae", () => {
  const answer = "First.\n\nSo **the rate** is $k_1 t$ overall. Done.";
  const spans = evidenceLocator(answer)("the rate is k_1 t overall");
  const markup = html(answer, { highlights: spans.map((span) => ({ ...span, label: "2" })) });
  const marks = [...markup.matchAll(/<mark([^>]*)>(.*?)<\/mark>/g)];
  expect(marks.map(([, , inner]) => formulae(inner)[0] ?? inner)).toEqual([
    "the rate",
    " is ",
    "k_1 t",
    " overall",
  ]);
  expect(marks.map(([, attributes]) => attributes.includes('data-label="2"'))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

describe("hostile text", () => {
  test.each([
    "<img src=x onerror=alert(1)> <script>alert(1)</script>",
    "![a](https://example.com/a.png) [b](javascript:alert(1)) <https://example.com> www.example.com",
    String.raw`$\href{https://example.com}{a}$ $\includegraphics{https://example.com/a.png}$ $\htmlClass{fixed}{b}$`,
    String.raw`$\def\a#1{\a{#1#1}}\a{x}$ $\begin{alignat}{999999999}a\end{alignat}$`,
    String.raw`$\frac{1}{$ <b>`,
  ])("%s stays text", (text) => {
    const markup = html(text);
    expect(new Set(markup.match(/<\w+/g))).toEqual(new Set(["<div", "<p"]));
    expect(read(markup)).toBe(text);
  });

  test.each([
    ["unclosed emphasis", "**a ".repeat(12_000)],
    ["nested lists", `${"- ".repeat(20_000)}a`],
    ["a wide table", `${"|a".repeat(5000)}\n${"|-".repeat(5000)}`],
  ])("%s is not parsed", (_name, text) => {
    expect(html(text)).toContain(`<p class="whitespace-pre-wrap">${text}</p>`);
  });

  test("formulae stop at the page's budget, and a huge answer says how much is left out", () => {
    const many = html(Array.from({ length: 4000 }, (_, at) => `$x_{${at}}$`).join(" "));
    expect(many).toContain("$x_{3999}$");
    expect(many.length).toBeLessThan(2_700_000);
    expect(read(html("a".repeat(1_150_000)))).toContain("Another 1,000,000 characters are not shown");
  });
});

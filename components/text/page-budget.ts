import { cache } from "react";

const ALLOWANCES = {
  /** Characters that are searched for notation and parsed as Markdown. */
  text: 300_000,
  /** Characters of TeX, and of the markup that they become. */
  tex: 40_000,
  markup: 2_500_000,
  /** Elements made for structure, subscripts and superscripts. */
  elements: 12_000,
};

export type Spend = (what: keyof typeof ALLOWANCES, amount: number) => boolean;

/** One budget for all the texts of a request, since a page may hold many. What it cannot pay for is shown as written. */
export const pageBudget = cache((): Spend => {
  const left = { ...ALLOWANCES };
  return (what, amount) => {
    if (amount > left[what]) return false;
    left[what] -= amount;
    return true;
  };
});

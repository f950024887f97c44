import type { ComponentProps, ReactNode } from "react";
import { classNames } from "./class-names";
import { Link, type LinkProps } from "./link";

const VARIANTS = {
  primary: "border-accent bg-accent text-on-accent hover:bg-accent/90",
  secondary: "border-line-strong/60 bg-surface text-ink hover:bg-sunken",
  danger: "border-bad/50 bg-surface text-bad hover:bg-bad-soft",
  quiet: "border-transparent text-muted hover:bg-sunken hover:text-ink",
};

const SIZES = { normal: "min-h-9 px-3.5 text-sm", small: "min-h-7 px-2.5 text-xs" };

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

export function buttonClass({ variant = "secondary", size = "normal" }: ButtonLook, extra?: string): string {
  return classNames(
    "inline-flex items-center justify-center gap-1.5 rounded border font-medium whitespace-nowrap transition-colors",
    "disabled:cursor-not-allowed disabled:opacity-60 aria-disabled:cursor-progress aria-disabled:opacity-60",
    VARIANTS[variant],
    SIZES[size],
    extra,
  );
}

export function Button({
  variant,
  size,
  className,
  ...props
}: ButtonLook & ComponentProps<"button">): ReactNode {
  return <button className={buttonClass({ variant, size }, className)} {...props} />;
}

export function ButtonLink({ variant, size, className, ...props }: ButtonLook & LinkProps): ReactNode {
  return <Link className={buttonClass({ variant, size }, className)} {...props} />;
}

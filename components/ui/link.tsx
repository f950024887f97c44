import NextLink from "next/link";
import type { ComponentProps, ReactNode } from "react";

export type LinkProps = ComponentProps<typeof NextLink>;

/** Pages are rendered on demand, so prefetching a table of links would render each. `className` replaces the look. */
export function Link({ className = "link", ...props }: LinkProps): ReactNode {
  return <NextLink prefetch={false} className={className} {...props} />;
}

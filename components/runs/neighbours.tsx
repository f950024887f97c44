import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";

interface Props {
  previous: string | null;
  next: string | null;
  pathOf(problem: string): string;
}

export function Neighbours({ previous, next, pathOf }: Props): ReactNode {
  return (
    <>
      {previous !== null && (
        <ButtonLink href={pathOf(previous)} rel="prev" size="small" title={previous}>
          Previous problem
        </ButtonLink>
      )}
      {next !== null && (
        <ButtonLink href={pathOf(next)} rel="next" size="small" title={next}>
          Next problem
        </ButtonLink>
      )}
    </>
  );
}

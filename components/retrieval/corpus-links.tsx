import type { ReactNode } from "react";

interface Props {
  benchmark: string;
  split: string;
  /** Whether the viewer may download the questions too. */
  questions: boolean;
}

/** Plain anchors, since a router link would fetch a whole corpus ahead of time. */
export function CorpusLinks({ benchmark, split, questions }: Props): ReactNode {
  const link = (part: string, label: string): ReactNode => (
    <a href={`/downloads/retrieval/${benchmark}/${split}/${part}`} className="link">
      {label}
    </a>
  );
  return (
    <>
      {link("corpus", "the corpus")}
      {questions && <> (a run file also needs {link("questions", "the questions")})</>}
    </>
  );
}

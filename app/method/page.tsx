import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Caveats } from "@/components/board/badges";
import { LossTable } from "@/components/board/loss-table";
import { ScoreBar } from "@/components/charts/score-bar";
import { formatCount } from "@/components/format/quantities";
import { Link } from "@/components/ui/link";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { kindOf } from "@/lib/core/kinds";
import { rubric } from "@/lib/core/kinds/rubric";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import { reportedGaps } from "@/lib/core/scoring/reported-gaps";
import { MIN_PROBLEMS } from "@/lib/core/statistics/interval";
import { RESAMPLES } from "@/lib/core/statistics/resample-counts";
import { SUBMITTER_LABELS } from "@/lib/core/submitter";

export const metadata: Metadata = {
  title: "Method",
  description: "How models are asked, how answers are graded, and how to read scores, intervals and ranks.",
};

const ILLUSTRATION = {
  name: "An invented model",
  mode: "text",
  scores: { full_problem: 45, sequential_carry: 55, oracle_scaffolded: 70 },
} as const;

const INVENTED_RANKS: { rank: string; name: string; score: number; ci: [number, number] }[] = [
  { rank: "1–2", name: "Invented A", score: 62, ci: [55, 69] },
  { rank: "1–2", name: "Invented B", score: 59, ci: [52, 66] },
  { rank: "3", name: "Invented C", score: 35, ci: [28, 42] },
];

function Topic(props: { id: string; title: string; lead: string; children: ReactNode }): ReactNode {
  return (
    <Section aside id={props.id} title={props.title} description={props.lead}>
      <div className="max-w-3xl space-y-3 text-[0.9375rem]/6">{props.children}</div>
    </Section>
  );
}

function Terms({ terms }: { terms: { label: ReactNode; summary: string }[] }): ReactNode {
  return (
    <dl className="panel divide-y text-sm">
      {terms.map(({ label, summary }) => (
        <div key={summary} className="grid gap-x-6 px-3 py-2 sm:grid-cols-[9rem_1fr]">
          <dt className="font-semibold">{label}</dt>
          <dd>{summary}</dd>
        </div>
      ))}
    </dl>
  );
}

export default function MethodPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="How scores are made"
        description="A model answers multi-part science problems, and a judge marks each part against a rubric. Asking the same problems in several ways shows where the marks are lost."
      />
      <Topic id="score" title="The score" lead="Marks earned, out of 100.">
        <p>
          A problem has several subquestions, and each has a rubric that says what earns its marks. A judge,
          itself a language model, grades one subquestion at a time and can give partial credit. It is not
          told whose answer it has. Each benchmark&apos;s board links to a report card on its judge.
        </p>
        <p>
          The score is 100 × marks earned ÷ marks available, over all the problems. A refused or empty answer
          earns 0. A failed call is never a score: it is tried again, and a run has no score until every
          subquestion has one.
        </p>
      </Topic>
      <Topic id="modes" title="Input modes" lead="What the model gets in place of each figure.">
        <Terms terms={rubric.modes.map((id) => MODES[id])} />
        <p>
          Nothing else differs between modes, and each has its own ranking. ChemArgus names “text + reader”
          without defining it, so that mode is our reading.
        </p>
      </Topic>
      <Topic id="protocols" title="Protocols" lead="How a problem is put to the model.">
        <Terms terms={rubric.protocols.map((id) => PROTOCOLS[id])} />
        <p>
          The questions and the marking stay the same, so a difference between two protocols has one cause.
        </p>
      </Topic>
      <Topic id="gaps" title="Where the marks go" lead="The differences between protocols and between modes.">
        <p>
          Suppose that a model scores 45 on whole problems, 55 step by step, and 70 when it is given each
          earlier result. Its 100 points divide like this:
        </p>
        <div className="text-sm">
          <LossTable
            kind="rubric"
            label="An invented example"
            rows={[
              {
                ...ILLUSTRATION,
                gaps: reportedGaps([ILLUSTRATION], { mode: "text", protocol: "full_problem" }),
              },
            ]}
          />
        </div>
        <p>
          Two more gaps compare modes, on the problems that have a figure. Vision is the text score less the
          multimodal one, and reader is the text score less the text + reader one. A gap can be negative: some
          models do better with the whole problem in view.
        </p>
      </Topic>
      <Topic id="uncertainty" title="Intervals and ranks" lead="Which differences are real.">
        <p>
          Another set of problems would give a slightly different score. To see how different, the problems
          are redrawn at random {formatCount(RESAMPLES)} times, and the middle 95% of the scores is the
          interval.
        </p>
        <ul aria-label="An invented board" className="panel divide-y text-sm">
          {INVENTED_RANKS.map(({ rank, name, score, ci }) => (
            <li key={name} className="grid grid-cols-[2rem_5.5rem_2rem_1fr] items-center gap-3 px-3 py-2">
              <span className="text-muted">{rank}</span>
              <span className="font-medium">{name}</span>
              <span className="font-semibold">{score.toFixed(1)}</span>
              <ScoreBar score={score} ci={ci} />
            </li>
          ))}
        </ul>
        <p>
          Here either A or B could be first, and both are ahead of C. A rank runs from 1 + the entries that
          are clearly better to the count less those clearly worse. Entries are compared on the same redrawn
          problems, so two can differ clearly even when their intervals overlap. For one pair, choose both on
          the board and compare.
        </p>
        <p>
          Intervals reflect the choice of problems only, not how a second run or another judge would differ.
          With few problems they are too narrow, and under {MIN_PROBLEMS} there are none.
        </p>
      </Topic>
      <Topic id="kinds" title="Other kinds of benchmark" lead="Olympiad suites, and retrieval.">
        <p>
          An olympiad suite is a list of contests. Its score is the mean of the contests&apos; percentages, so
          each counts equally, and items with a fixed key are marked in code.
        </p>
        <p>
          A retrieval benchmark asks one question at a time, and an answer counts only if it has every
          expected fact and no other. Its modes differ in the evidence that comes with the question:
        </p>
        <Terms terms={kindOf({ kind: "retrieval" }).modes.map((id) => MODES[id])} />
      </Topic>
      <Topic id="labels" title="Labels on an entry" lead="What to know before trusting a score.">
        <Terms
          terms={[
            {
              label: SUBMITTER_LABELS.verified_maker,
              summary: "Submitted by the model's maker, whose identity the maintainers have checked.",
            },
            {
              label: SUBMITTER_LABELS.third_party,
              summary: "Submitted by anyone else. The name is the submitter's word.",
            },
            { label: SUBMITTER_LABELS.maintainers, summary: "Run by those who keep this site." },
            {
              label: "Attempts",
              summary:
                "Every submission that the organisation has made to the split, published or not. The best of many tries flatters a model.",
            },
            {
              label: "Cost",
              summary:
                "The model's answers in one mode and protocol, at the prices that the submitter gave. Judging and failed calls are left out.",
            },
            {
              label: <Caveats of={{ exposed: true }} />,
              summary:
                "An earlier run had sent this vendor correct results for some of the problems, as the oracle protocol must. A filter hides such entries.",
            },
            {
              label: <Caveats of={{ simulated: true }} />,
              summary: "A simulator played the model, the judge or the reader. Nothing real was measured.",
            },
            {
              label: <Caveats of={{ reported: true }} />,
              summary:
                "Copied from a paper or another leaderboard, with credit. It was not run here, and is never ranked with runs that were.",
            },
          ]}
        />
      </Topic>
      <Topic id="boards" title="Splits and boards" lead="What is ranked with what.">
        <p>
          On a public split anyone can read the problems, answers and verdicts, so a model may have seen them.
          On a held-out split only scores are shown, which makes it the better test.
        </p>
        <p>
          A board holds the runs that had the same questions, answer key and judges. Changing any of them
          starts a new board, and the old one keeps its address. Maintainers review runs before publishing
          them, and <Link href="/decisions">their decisions are public</Link>.
        </p>
        <p>
          The modes, protocols and score follow{" "}
          <a href="https://arxiv.org/abs/2610.20012" className="link">
            ChemArgus (Guo et al., 2026)
          </a>
          . The statistics are Argusboard&apos;s own, and the project is independent of the benchmarks&apos;
          authors.
        </p>
      </Topic>
    </>
  );
}

import type { ReactNode } from "react";
import { counted } from "@/components/format/quantities";
import { CorpusLinks } from "@/components/retrieval/corpus-links";
import { ChoiceGroup, TextField } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import type { EndpointView } from "@/lib/operations/endpoints/endpoint-view";
import type { CorpusAccess } from "@/lib/operations/retrieval/get-corpus-access";
import { BASELINE, RUN_FILE } from "./read-run-request";
import { RunFileField } from "./run-file-field";

interface Props {
  benchmark: string;
  split: string;
  corpus: CorpusAccess;
  retrievers: EndpointView[];
  chosen: string;
}

export function RetrievalFields({ benchmark, split, corpus, retrievers, chosen }: Props): ReactNode {
  const options = [
    ...retrievers.map(({ id, name, model }) => ({
      value: id,
      label: name,
      hint: `Your retriever endpoint (${model}). It is sent each question once.`,
    })),
    {
      value: RUN_FILE,
      label: "A run file",
      hint: corpus.may_export_questions
        ? "Rankings that you made yourself."
        : "It needs the questions, which are held out: ask a maintainer to grant their export.",
    },
    {
      value: BASELINE,
      label: "The built-in baseline",
      hint: "Full-text search over the texts and the images' titles.",
    },
  ];
  return (
    <div className="group/source space-y-4">
      <p>
        There are {counted(corpus.texts, "text")} and {counted(corpus.images, "image")} to index. Download{" "}
        <CorpusLinks {...{ benchmark, split }} questions={corpus.may_export_questions} />.
      </p>
      <ChoiceGroup
        name="retriever"
        type="radio"
        label="Rankings from"
        options={options}
        defaultValues={[chosen]}
        hint={
          <Link
            href={`/endpoints/new?api=retriever&next=${encodeURIComponent(`/submit?benchmark=${benchmark}&split=${split}`)}`}
          >
            Register a retriever
          </Link>
        }
      />
      <div className="hidden space-y-4 group-has-[[value=upload]:checked]/source:block">
        <RunFileField />
        <TextField
          name="retrieval.name"
          label="Retriever's name"
          hint="For the board. By default, the run name in the file."
          maxLength={80}
          className="max-w-xs"
        />
      </div>
    </div>
  );
}

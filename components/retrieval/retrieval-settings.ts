import { formatCount } from "@/components/format/quantities";
import type { Manifest } from "@/lib/operations/results/manifest-view";
import { SOURCE_LABELS } from "./words";

/** Lines for a list of a run's frozen settings. */
export function retrievalSettings({ retrieval }: Manifest): { term: string; value: string | null }[] {
  if (retrieval === undefined) return [];
  const { retriever, source, endpoint, corpus, text_limit: limit } = retrieval;
  const served = endpoint === null ? "" : `: ${endpoint.model}, revision ${endpoint.revision}`;
  return [
    { term: "Retriever", value: source && `${retriever} (${SOURCE_LABELS[source]}${served})` },
    {
      term: "Generator",
      value: retrieval.fixed_generator ? "Fixed by the maintainers for every entry" : null,
    },
    {
      term: "Corpus",
      value: `${corpus}; texts cut at ${formatCount(limit)} characters, images sent ${retrieval.image_titles ? "with" : "without"} titles`,
    },
  ];
}

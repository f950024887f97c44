import { fileBytes, list, optionalNumber, optionalText, text } from "@/app/_web/read-form";
import { readSplitValue } from "@/components/vendor/split-value";
import { decodeRunFile } from "@/lib/core/retrieval/decode-run-file";

/** The values of the form's `retriever` field that are not an endpoint's id. */
export const BASELINE = "baseline";
export const RUN_FILE = "upload";

async function readRetrieval(form: FormData): Promise<object | undefined> {
  const retriever = optionalText(form, "retriever") ?? BASELINE;
  if (retriever === BASELINE || !list(form, "modes").includes("retrieved")) return undefined;
  if (retriever !== RUN_FILE) return { endpoint: retriever };
  const bytes = await fileBytes(form, "retrieval.run_file");
  return { run_file: decodeRunFile(bytes), name: optionalText(form, "retrieval.name") };
}

/** The submission form as a request for a run. It runs in the browser too, for a large run file. */
export async function readRunRequest(form: FormData): Promise<object> {
  return {
    ...readSplitValue(text(form, "target")),
    endpoint: optionalText(form, "endpoint"),
    retrieval: await readRetrieval(form),
    modes: list(form, "modes"),
    protocols: list(form, "protocols"),
    spending_cap: optionalNumber(form, "spending_cap"),
  };
}

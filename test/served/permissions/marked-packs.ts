import { jsonl, png, problemRow, type Files } from "@/test/support/pack-contents";
import { questionRow, retrievalFiles } from "@/test/support/retrieval-files";
import { suiteFiles } from "@/test/support/suite-files";

/** Letters only, so that no escaping in HTML, JSON, CSV or a URL can disguise one. */
export const MARKER = /canary[a-z]+/gi;

export const CALIBRATION_CSV = "item,group,max_score,expert_score,judge_score\nP1-1,A,4,2,3\nP1-2,A,4,1,1\n";
export const REPORTED_CSV = "model,input,full_problem\nExample 70B,multimodal,41.5\n";
export const PACK_LINES = jsonl([problemRow("P9")]);

/** Two problems, with markers that start with `canary<word>`, and figures of their own colours. */
export async function markedRubricFiles(word: string, colours: [string, string]): Promise<Files> {
  const mark = `canary${word}`;
  const ids = [`${mark}id1`, `${mark}id2`];
  const lines = jsonl(ids.map(problemRow))
    .replaceAll("dissolves", `${mark}header`)
    .replace(/Does the water|Draw the/g, `${mark}question`)
    .replaceAll("It cools", `${mark}rubric`)
    .replaceAll("A beaker", `${mark}description`)
    .replaceAll("A bent molecule", `${mark}solution`);
  const files: Files = { "dataset.jsonl": lines };
  for (const id of ids) {
    files[`tasks/${id}/images/${id}-header.png`] = await png(colours[0]);
    files[`tasks/${id}/images/${id}-rubric.png`] = await png(colours[1]);
  }
  return files;
}

export async function markedSuiteFiles(): Promise<Files> {
  const files = await suiteFiles();
  for (const name of ["pho/items.jsonl", "bio/items.jsonl"]) {
    files[name] = String(files[name])
      .replace(/Native|Static|A thicker|Another/g, "canarysuitequestion")
      .replace(/Official|Criterion|Worked/g, "canarysuiterubric");
  }
  return { ...files, "pho/images/ramp.png": await png("teal"), "pho/solutions/ramp.png": await png("pink") };
}

/** Any member may download the corpus, so only the questions and their answers are marked. */
export function markedRetrievalFiles(): Promise<Files> {
  const marked = (n: number) => ({
    question: `What about canaryretrievalquestion ${n}?`,
    answer: `canaryretrievalatom ${n}`,
    atoms: [`canaryretrievalatom ${n}`],
  });
  return retrievalFiles({ questions: [1, 2].map((n) => questionRow(n, marked(n))) });
}

import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { bareClientSeconds, type Latency, limitOf } from "./baseline";
import { medians, report } from "./report";
import { onStage, type Stage } from "./stage";
import { CONCURRENCY, dataset, firstTurns, problemLengths } from "./standard-job";

const FAST: Latency = { model: 250, judge: 250 };
const lengths = problemLengths();

async function prepare(stage: Stage, latency: Latency, times = 1): Promise<string> {
  const slug = `job-${times}-${latency.model}-${latency.judge}`;
  await stage.addBenchmark(
    slug,
    { "dataset.jsonl": dataset(problemLengths(times)) },
    `judge-${latency.judge}`,
  );
  return slug;
}

async function standardJob(stage: Stage, latency: Latency, most: number) {
  const slug = await prepare(stage, latency);
  const limit = limitOf(firstTurns(lengths), latency);
  const result = await medians(async () => {
    const bare = await bareClientSeconds(firstTurns(lengths), stage.origin, latency);
    const run = await stage.timeRuns(slug, [await stage.endpoint(`model-${latency.model}`)]);
    if (run.calls !== limit.calls) throw new Error(`The run made ${run.calls} calls, not ${limit.calls}`);
    return { bare, seconds: run.seconds, cpu: run.cpuMsPerCall, memory: run.peakMiB };
  });
  report(`limit of its ${limit.calls} calls`, limit.seconds, "s");
  report("bare client", result.bare, "s");
  report("Argusboard", result.seconds, "s");
  report("Argusboard ÷ bare client", result.seconds / result.bare, "×");
  report("Argusboard ÷ limit", result.seconds / limit.seconds, "×", { most });
  return result;
}

export function standard(): Promise<void> {
  return onStage("services", async (stage) => {
    console.log("Standard job at 250 ms a call, on Postgres and Redis");
    const { cpu, memory } = await standardJob(stage, FAST, 1.4);
    report("worker CPU a call", cpu, "ms", { most: 3 });
    report("worker memory", memory, "MiB", { most: 350 });
  });
}

export function slow(): Promise<void> {
  return onStage("services", async (stage) => {
    console.log("Standard job at 1 s a call");
    await standardJob(stage, { model: 1000, judge: 1000 }, 1.1);
    console.log("Standard job at 1 s a call, with a judge four times faster");
    await standardJob(stage, { model: 1000, judge: 250 }, 1.1);
  });
}

export function embedded(): Promise<void> {
  return onStage("embedded", async (stage) => {
    console.log("Standard job at 1 s a call, on the embedded database");
    await standardJob(stage, { model: 1000, judge: 1000 }, 1.3);
  });
}

/** Each case has a fresh worker, so that its peak memory is its own. */
export async function scale(): Promise<void> {
  async function measure(times: number, runs: number) {
    let result;
    await onStage("services", async (stage) => {
      const endpoints = await Promise.all(Array.from({ length: runs }, () => stage.endpoint("model-250")));
      result = await stage.timeRuns(await prepare(stage, FAST, times), endpoints);
    });
    return result;
  }
  const one = await measure(1, 1);
  for (const [title, times, runs] of [
    ["Ten times the problems", 10, 1],
    ["Twenty runs at once", 1, 20],
  ] as const) {
    console.log(`${title}, against one standard job at 250 ms a call (each run once)`);
    const many = await measure(times, runs);
    report("time", many.seconds, "s");
    report("time ÷ one job's", many.seconds / one.seconds, "×", { most: many.calls / one.calls });
    report("worker memory", many.peakMiB, "MiB");
    report("memory ÷ one job's", many.peakMiB / one.peakMiB, "×", { most: 2 });
  }
}

export async function heavy(): Promise<void> {
  const problems = Array(CONCURRENCY).fill(1);
  async function measure(stage: Stage, model: string, mode: string): Promise<void> {
    const endpoint = await stage.endpoint(model, { max_output_tokens: 400_000 });
    const run = await stage.timeRuns("heavy", [endpoint], { modes: [mode], protocols: ["full_problem"] });
    report("time", run.seconds, "s");
    report("locks lost", stage.lostLocks(), "", { most: 0 });
    report("calls repeated", run.calls - 2 * problems.length, "", { most: 0 });
    report("worker memory", run.peakMiB, "MiB", { most: 1024 });
  }
  await onStage("services", async (stage) => {
    console.log("64 streams of 20,000 chunks each");
    await stage.addBenchmark("heavy", { "dataset.jsonl": dataset(problems) }, "judge-250");
    await measure(stage, "chatty-0", "text");
  });
  await onStage("services", async (stage) => {
    console.log("64 problems at once, with nine 1 MB figures each");
    const files: Record<string, string | Buffer> = { "dataset.jsonl": dataset(problems, 9) };
    const raw = { width: 578, height: 578, channels: 3 } as const;
    for (let at = 0; at < problems.length * 9; at++) {
      const noise = await sharp(randomBytes(578 * 578 * 3), { raw })
        .png({ compressionLevel: 0 })
        .toBuffer();
      files[`tasks/P${Math.floor(at / 9)}/images/${at % 9}.png`] = noise;
    }
    await stage.addBenchmark("heavy", files, "judge-250");
    await measure(stage, "model-1000", "multimodal");
  });
}

export function neighbour(): Promise<void> {
  return onStage("services", async (stage) => {
    console.log("Standard job at 250 ms a call, while another vendor's 64 calls hang");
    const slug = await prepare(stage, FAST);
    const time = async () => (await stage.timeRuns(slug, [await stage.endpoint("model-250")])).seconds;
    await time();
    const { alone, beside } = await medians(async () => {
      const alone = await time();
      const hanging = await stage.submit(slug, await stage.endpoint("hanging"));
      const beside = await time();
      await stage.api.post(`/runs/${hanging}/cancel`);
      return { alone, beside };
    });
    report("alone", alone, "s");
    report("beside the hanging endpoint", beside, "s");
    report("beside ÷ alone", beside / alone, "×", { most: 1.05 });
  });
}

import type { Table } from "./callers";
import { CALIBRATION_CSV, PACK_LINES, REPORTED_CSV } from "./marked-packs";

const get = (...paths: string[]) => paths.map((path) => `GET ${path}`);
const BENCHMARK = "/benchmarks/{slug}";
const SPLIT = `${BENCHMARK}/splits/{split}`;
const CORPUS = "/benchmarks/{corpus}/splits/{split}";
const RUN = { benchmark: "{slug}", split: "main", endpoint: "{endpoint}", modes: ["text"] };
const REASON = { reason: "A reason." };
const MAIN = { split: "main" };

/** The routes under /api/v1. They are called with a token. */
export const API_TABLE: Table = {
  anyone: [
    ...get("/openapi.json", "/benchmarks", "/decisions", "/figures/{figure}", `${CORPUS}/retrieval`),
    ...get(`${BENCHMARK}/feed`, `${BENCHMARK}/judge`, `${BENCHMARK}/problem?split={split}&problem={problem}`),
    ...get(
      ...["badge", "grid", "leaderboard", "preview", "problems"].map(
        (view) => `${BENCHMARK}/${view}?split={split}`,
      ),
    ),
    ...get(
      "/compare?a={published}&b={published}",
      "/runs/{published}",
      "/runs/{published}/items",
      "/runs/{heldRun}",
    ),
  ],
  members: [
    ...get("/me", "/endpoints", "/runs", "/quotas", "/webhooks", `${CORPUS}/corpus`),
    ["POST /endpoints", { name: "New", api: "openai_chat", base_url: "{baseUrl}", model: "plain" }],
    ["POST /webhooks", { url: "{baseUrl}/hook" }],
    ["POST /structures/compare", { a: "CCO", b: "OCC" }],
  ],
  managers: [
    ...get(...["", "/analysis", "/items", "/manifest", "/problems"].map((view) => `/runs/{run}${view}`)),
    ...get("/runs/{run}/transcript?problem={problem}", "/compare?a={run}&b={published}", "/users/{user}"),
    ...["cancel", "pause", "resume", "forfeit"].flatMap((verb): [string, object][] => [
      [`POST /runs/{run}/${verb}`, {}],
      [`POST /runs/{published}/${verb}`, {}],
    ]),
    "DELETE /tokens/{newToken}",
  ],
  owner: [
    "GET /endpoints/{endpoint}",
    ["PATCH /endpoints/{endpoint}", { max_concurrency: 8 }],
    "POST /endpoints/{endpoint}/preflight",
    ["POST /estimates", RUN],
    ["POST /runs", RUN],
    "POST /webhooks/{newWebhook}/test",
    "DELETE /webhooks/{newWebhook}",
  ],
  maintainers: [
    ...get("/adjudication", "/audit", "/exposures", "/inbox", "/limits", "/metrics", "/status", "/reported"),
    ...get("/users", "/organizations", "/default-board", "/batches/{batch}", "/calibrations/{calibration}"),
    ...get(`${BENCHMARK}/settings`, `${BENCHMARK}/tags`, `${BENCHMARK}/judge/desk`),
    ...get(`${BENCHMARK}/regrades/estimate?split={split}`, `${SPLIT}/oracle-results`, `${SPLIT}/tags`),
    ...get(`${CORPUS}/questions`, `${CORPUS}/question-exports`, "/runs/{run}/review"),
    ...get(
      "/runs/{heldRun}/items",
      "/runs/{heldRun}/problems",
      "/runs/{heldRun}/transcript?problem={heldProblem}",
    ),
    ...get(
      "/runs/{privateRun}",
      "/figures/{heldFigure}",
      "/benchmarks/sealed/leaderboard?split={privateSplit}",
    ),
    ...get("/benchmarks/sealed/problems?split=main", "/benchmarks/sealed/grid?split=main"),
    ["POST /runs/{published}/admit", {}],
    ["POST /runs/{published}/publish", REASON],
    ["POST /runs/{published}/reject", REASON],
    ["POST /runs/{run}/retract", REASON],
    ["POST /runs/{heldRun}/check", {}],
    "GET /runs/{heldRun}/check",
    [
      "POST /runs/{run}/rulings",
      { sub_id: "P1-1", mode: "text", protocol: "full_problem", score: 1, ...REASON },
    ],
    ...["resume", "switch", "cancel"].map((verb) => `POST /batches/{batch}/${verb}`),
    [`POST ${BENCHMARK}/calibrations`, CALIBRATION_CSV],
    [`POST ${BENCHMARK}/controls`, { ...MAIN, sample: 1 }],
    [`POST ${BENCHMARK}/samples`, MAIN],
    [`POST ${BENCHMARK}/regrades`, MAIN],
    ["POST /calibrations/{calibration}/scores", { at: 1, score: 0 }],
    ["POST /calibrations/{newCalibration}/withdraw", REASON],
    [`POST ${BENCHMARK}/imports?split=extra&dry_run=true`, PACK_LINES],
    [`POST ${BENCHMARK}/reported?title=Scores&credit=Nobody`, REPORTED_CSV],
    ["PATCH /reported/{newReported}", { hidden: true }],
    "DELETE /reported/{newReported}",
    [`PUT ${BENCHMARK}/grading`, { judges: ["{judge}"], reader: "{reader}" }],
    [`PATCH ${BENCHMARK}/settings`, { title: "Open" }],
    [`PATCH ${BENCHMARK}/tags`, { names: { "1.1": "Heat" } }],
    [`PATCH ${SPLIT}`, { open: true }],
    [`PATCH ${SPLIT}/tags`, { tags: { "P1-1": ["1.1"] } }],
    [`PATCH ${SPLIT}/oracle-results`, { sub_id: "P1-1", text: "It cools." }],
    ["PUT /benchmarks/{corpus}/generator", { generator: null }],
    [`PUT ${CORPUS}/question-exports`, { organization: "{otherOrganization}", granted: true }],
    ["PUT /default-board", { benchmark: "{slug}" }],
    "DELETE /default-board",
    ["PATCH /limits", { daily_judge_calls: null }],
    [
      "PUT /limits/quotas",
      { organization: "{organization}", cells_per_period: 900, period_days: 30, cells_at_once: 900 },
    ],
    "DELETE /limits/quotas?organization={organization}",
    ["PATCH /organizations/{organization}", { verified: true }],
    ["PUT /organizations/{organization}/suspension", { suspended: false }],
    ["PATCH /users/{user}", { role: "vendor" }],
    ["PUT /users/{user}/suspension", { suspended: false }],
    "POST /example",
  ],
  nobody: ["GET", "POST", "PUT", "PATCH", "DELETE"].map((method) => `${method} /no-such-route`),
};

import type { Table } from "./callers";

const get = (...paths: string[]) => paths.map((path) => `GET ${path}`);

/** Pages, and the routes outside /api/v1. They are called with a session cookie. */
export const PAGE_TABLE: Table = {
  anyone: [
    ...get("/", "/method", "/submit", "/decisions", "/icon.svg", "/api/health", "/api/auth/session"),
    ...get("/sign-in", "/sign-up", "/setup/{setup}", "/reset/{reset}", "/invitation/{invitation}"),
    ...get("/benchmarks", "/benchmarks/{slug}?split={split}", "/benchmarks/{slug}/judge"),
    ...get("/benchmarks/{slug}/problems?split={split}", "/benchmarks/{slug}/problems/grid?split={split}"),
    ...get("/benchmarks/{slug}/problems/view?split={split}&problem={problem}", "/figures/{figure}"),
    ...get("/compare?a={published}&b={published}", "/downloads/compare?a={published}&b={published}"),
    ...get("/runs/{published}", "/runs/{published}/answers", "/runs/{published}/preview.png"),
    ...get("/runs/{heldRun}", "/downloads/benchmarks/{slug}/problems?split={split}"),
    ...get("/downloads/benchmarks/{slug}/grid?split={split}"),
    ...get("/downloads/benchmarks/{slug}/problem?split={split}&problem={problem}"),
  ],
  members: [
    ...get("/dashboard", "/dashboard/webhooks", "/endpoints/new"),
    ...get("/account", "/account/organization", "/account/tokens"),
    ...get("/downloads/retrieval/{corpus}/{split}/corpus"),
  ],
  managers: [
    ...get("/runs/{run}", "/runs/{run}/answers", "/runs/{run}/manifest"),
    ...get("/runs/{run}/transcript?problem={problem}&mode=text_reader"),
    ...get("/runs/{run}/transcript?problem={problem}", "/downloads/runs/{run}/transcript?problem={problem}"),
    ...get(
      ...["", "/analysis", "/items", "/manifest", "/problems"].map((view) => `/downloads/runs/{run}${view}`),
    ),
  ],
  owner: [
    "GET /endpoints/{endpoint}",
    ["POST /api/large-runs", { benchmark: "{slug}", split: "main", endpoint: "{endpoint}", modes: ["text"] }],
  ],
  maintainers: [
    ...get("/admin", "/admin/adjudication", "/admin/audit", "/admin/exposure", "/admin/limits"),
    ...get("/admin/reported", "/admin/status", "/admin/runs/{run}"),
    ...get("/admin/people", "/admin/people/users/{user}"),
    ...get("/admin/people/organizations", "/admin/people/organizations/{organization}"),
    ...get("/admin/benchmarks", "/admin/benchmarks/{slug}", "/admin/benchmarks/{slug}/tags?split={split}"),
    ...get("/admin/benchmarks/{slug}/oracle?split={split}", "/admin/benchmarks/{slug}/judge"),
    ...get("/admin/benchmarks/{slug}/judge/{calibration}"),
    ...get("/benchmarks/sealed/problems?split=main", "/benchmarks/sealed?split={privateSplit}"),
    ...get("/runs/{heldRun}/transcript?problem={heldProblem}", "/downloads/runs/{heldRun}/items"),
    ...get("/runs/{privateRun}", "/figures/{heldFigure}", "/downloads/retrieval/{corpus}/{split}/questions"),
  ],
  nobody: ["GET /runs/{run}/preview.png", ["POST /api/auth/session", { csrfToken: "wrong" }]],
};

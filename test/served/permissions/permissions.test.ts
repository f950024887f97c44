import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { packWriters } from "@/test/support/pack-files";
import { ACTION_TABLE } from "./action-table";
import { API_TABLE } from "./api-table";
import { CALLERS, rowsOf } from "./callers";
import { findMarkers, markersIn, type Fetch } from "./find-markers";
import { findActions, findRoutes } from "./find-surface";
import { API_KEY, openWorld, type World } from "./open-world";
import { PAGE_TABLE } from "./page-table";
import { fill, PRIVATE_SPLIT, seedWorld, type Seeded } from "./seed-world";
import { tryAction, tryRoute } from "./try-row";

vi.setConfig({ testTimeout: 400_000, hookTimeout: 400_000 });

const { folder } = packWriters();
const [routes, actions] = [findRoutes(), findActions()];
const actionRows = rowsOf(ACTION_TABLE);
const routeRows = [
  ...rowsOf(PAGE_TABLE),
  ...rowsOf(API_TABLE).map((row) => ({ ...row, target: `/api/v1${row.target}` })),
];
const routeOf = ({ verb, target }) =>
  routes.find(({ method, pattern }) => method === verb && pattern.test(target.split("?")[0]));

let world: World;
let seeded: Seeded;
beforeAll(async () => {
  world = await openWorld();
  seeded = await seedWorld(world, folder);
});
afterAll(() => world?.close());

describe("markers in what is secret", () => {
  /** Every GET of the tables, aimed at each secret thing, in each format. */
  async function everything(): Promise<Fetch[]> {
    const fetches = new Map<string, Fetch[]>();
    for (const row of routeRows.filter(({ verb }) => verb === "GET")) {
      for (const scene of seeded.scenes) {
        const path = await fill(row.target, scene);
        const as = (format: string) => ({ path: `${path}${path.includes("?") ? "&" : "?"}format=${format}` });
        const forms: Fetch[] = [{ path }];
        if (routeOf(row).page) forms.push({ path, rsc: true });
        if (/^\/downloads\/(?!retrieval)|\/leaderboard/.test(path)) forms.push(as("csv"));
        if (path.includes("/leaderboard")) forms.push(as("bibtex"));
        fetches.set(path, forms);
      }
    }
    return [...fetches.values()].flat();
  }

  async function leaks() {
    const fetches = await everything();
    // A document holds its page's RSC payload too, so only the owner, who is shown the most, asks for both.
    const documents = fetches.filter(({ rsc }) => !rsc);
    return [
      ...(await findMarkers(world, seeded, "vendor", fetches)),
      ...(await findMarkers(world, seeded, "rival", documents)),
      ...(await findMarkers(world, seeded, "visitor", documents)),
    ].map(({ marker, where }) => `${marker}: ${where}`);
  }

  test("a maintainer finds every one but the key, which only the endpoints are sent", async () => {
    const found = await findMarkers(world, seeded, "maintainer", await everything());
    const ofSplit = ["id", "header", "question", "rubric", "description", "solution"];
    const words = [
      ...["held", "private"].flatMap((split) => ofSplit.map((part) => split + part)),
      ...["suitequestion", "suiterubric", "retrievalquestion", "retrievalatom", "privatesplit"],
      ...["answer", "verdict", "reading", "error"],
    ];
    expect(new Set(found.map(({ marker }) => marker))).toEqual(
      new Set([...words.map((word) => `canary${word}`), "figure bytes", "figure hash"]),
    );
    for (const place of [/ \/runs\/.*\d$/, /\(RSC\)$/, /format=csv$/, / \/api\/v1\//])
      expect(
        found.some(({ marker, where }) => marker === "canaryverdict" && place.test(where)),
        `${place}`,
      ).toBe(true);

    const sent = world.simulator.requests.filter(({ model }) => model === "marked");
    expect(sent.map(({ headers }) => headers.authorization)).toContain(`Bearer ${API_KEY}`);
    expect(JSON.stringify(sent.map(({ body }) => body))).toContain("canaryheldrubric");
  });

  test("nobody else finds one before publication, and the owner has no score", async () => {
    expect(await leaks()).toEqual([]);
    const { sealed, suite, retrieval } = seeded.unpublished;
    for (const id of [sealed, suite, retrieval]) {
      for (const view of ["", "/analysis", "/manifest"]) {
        expect((await world.maintainer.send("GET", `/runs/${id}${view}`)).text).toContain('"score":');
        expect(JSON.stringify(await world.vendor.get(`/runs/${id}${view}`))).not.toMatch(
          /"(score|points|value)":/,
        );
      }
    }
  });

  test("nor after it, and no gap rests on a few held-out problems", async () => {
    const { sealed, suite, retrieval } = seeded.unpublished;
    for (const id of [sealed, suite, retrieval]) await world.maintainer.post(`/runs/${id}/publish`);
    expect(await leaks()).toEqual([]);

    expect((await world.maintainer.send("GET", `/runs/${sealed}`)).text).toContain('"name":"vision"');
    const board = "/benchmarks/sealed/leaderboard?split=main&mode=multimodal&protocol=full_problem";
    for (const path of [`/runs/${sealed}`, `/runs/${sealed}/analysis`, board]) {
      const shown = JSON.stringify(await world.vendor.get(path));
      expect(shown).toContain(sealed);
      expect(shown).not.toMatch(/"name":"(vision|reader)"/);
    }
  });

  test("the log and the queue hold none", () => {
    for (const record of [world.served.log(), world.queueRecords.join("\n")]) {
      expect(record).toContain(seeded.unpublished.sealed);
      // Only the operator reads these, and may learn a private split's name.
      expect(markersIn(Buffer.from(record), seeded.secretFigures, PRIVATE_SPLIT)).toEqual([]);
    }
  });
});

describe("who may do what", () => {
  /** Installing the example takes half a minute, so here it is only refused. */
  const COSTLY = ["POST /example", "installExampleAction app"];

  /** Those who must be refused go first, while the request is still one that would work. */
  async function walk(rows: typeof routeRows, attempt) {
    const wrong: string[] = [];
    for (const row of rows) {
      const refused = CALLERS.filter((caller) => !row.allowed.includes(caller));
      for (const caller of [...refused, ...(COSTLY.includes(row.request) ? [] : row.allowed)]) {
        const { verdict, detail } = await attempt(caller, row);
        if (verdict !== (refused.includes(caller) ? "refused" : "allowed"))
          wrong.push(`${row.request}: ${caller} is ${verdict} (${detail})`);
      }
    }
    return wrong;
  }

  test("the tables list every page, route and server action, and no other", () => {
    expect(new Set(routeRows.map((row) => routeOf(row)?.name ?? row.request))).toEqual(
      new Set(routes.map(({ name }) => name)),
    );
    expect(new Set(actionRows.map(({ request }) => request))).toEqual(
      new Set(actions.map(({ name }) => name)),
    );
  });

  test("pages and routes", async () => {
    expect(await walk(routeRows, (caller, row) => tryRoute(world, seeded.things, caller, row))).toEqual([]);
  });

  test("server actions", async () => {
    async function attempt(caller, row) {
      const action = actions.find(({ name }) => name === row.request);
      const outcome = await tryAction(world, seeded.things, caller, row, action);
      if (row.target.includes("(people)")) await world.signIn();
      return outcome;
    }
    expect(await walk(actionRows, attempt)).toEqual([]);
  });
});

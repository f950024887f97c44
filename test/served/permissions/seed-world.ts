import { importPack } from "@/lib/operations/benchmarks/import-pack";
import { createInvitation } from "@/lib/operations/people/create-invitation";
import { createToken } from "@/lib/operations/people/create-token";
import { issueResetLink } from "@/lib/operations/people/issue-reset-link";
import { importReported } from "@/lib/operations/reported/import-reported";
import { problemRow, splitFiles, type Files } from "@/test/support/pack-contents";
import { register } from "@/test/support/scripted";
import { markedRetrievalFiles, markedRubricFiles, markedSuiteFiles, REPORTED_CSV } from "./marked-packs";
import type { World } from "./open-world";

export const PRIVATE_SPLIT = "canaryprivatesplit";
const ONE_CELL = { modes: ["text"], protocols: ["full_problem"] };
const secretOf = (url: string) => url.split("/").at(-1);

/** A table's `{name}` stands for one of these. A function makes a new thing for each call that may use it up. */
export type Things = Record<string, string | (() => Promise<string>)>;

export async function fill(template: string, things: Things): Promise<string> {
  let filled = template;
  for (const [placeholder, name] of template.matchAll(/\{(\w+)\}/g)) {
    const thing = things[name];
    if (thing === undefined) throw new Error(`The world has no ${placeholder}.`);
    filled = filled.replace(placeholder, typeof thing === "string" ? thing : await thing());
  }
  return filled;
}

async function importPacks(
  { operator, inside, maintainer, endpoints }: World,
  folder: (files: Files) => string,
) {
  async function add(benchmark: string, files: Files, visibility: string, judge: string, split = "main") {
    const before = (await inside.db.image.findMany()).map(({ hash }) => hash);
    await importPack(operator, folder(files), { benchmark, split, visibility });
    await maintainer.put(`/benchmarks/${benchmark}/grading`, {
      judges: [endpoints[judge]],
      reader: endpoints.reader,
    });
    return inside.db.image.findMany({ where: { hash: { notIn: before } } });
  }
  const open = await add("open", await splitFiles([problemRow("P1"), problemRow("P2")]), "public", "judge");
  await add("corpus", await markedRetrievalFiles(), "held_out", "atomJudge");
  const secret = [
    ...(await add("sealed", await markedRubricFiles("held", ["orange", "navy"]), "held_out", "markedJudge")),
    ...(await add(
      "sealed",
      await markedRubricFiles("private", ["gold", "gray"]),
      "private",
      "markedJudge",
      PRIVATE_SPLIT,
    )),
    ...(await add("suite", await markedSuiteFiles(), "held_out", "markedJudge")),
  ];
  return { open, secret };
}

export async function seedWorld(world: World, folder: (files: Files) => string) {
  const { vendor, maintainer, other, endpoints, inside, simulator } = world;
  const figures = await importPacks(world, folder);

  async function run(benchmark: string, model: string, cells = {}) {
    const { id } = await vendor.post("/runs", {
      benchmark,
      split: "main",
      endpoint: endpoints[model],
      ...cells,
    });
    await maintainer.post(`/runs/${id}/admit`, { oracle: true });
    return (await maintainer.waitFor(id, model === "echo" ? "paused" : "completed")).id as string;
  }
  async function runPrivately() {
    const endpoint = await register(maintainer, simulator, "marked");
    const { id } = await maintainer.post("/runs", {
      benchmark: "sealed",
      split: PRIVATE_SPLIT,
      endpoint,
      ...ONE_CELL,
    });
    return (await maintainer.waitFor(id)).id as string;
  }
  const [pending, published, heldRun, sealed, failed, suite, retrieval, privateRun] = await Promise.all([
    run("open", "plain", { ...ONE_CELL, modes: ["text", "text_reader"] }),
    run("open", "plain", ONE_CELL),
    run("sealed", "marked", ONE_CELL),
    run("sealed", "marked", {
      modes: ["text", "multimodal", "text_reader"],
      protocols: ["full_problem", "oracle_scaffolded"],
    }),
    run("sealed", "echo", ONE_CELL),
    run("suite", "marked", { modes: ["multimodal"] }),
    run("corpus", "marked", { modes: ["gold_both", "retrieved"] }),
    runPrivately(),
  ]);
  for (const id of [published, heldRun]) await maintainer.post(`/runs/${id}/publish`);

  let made = 0;
  const sample = async (slug = "open") =>
    (await maintainer.post(`/benchmarks/${slug}/samples`, { split: "main" })).id;
  const controls = async (slug: string) =>
    (await maintainer.post(`/benchmarks/${slug}/controls`, { split: "main", sample: 1 })).id;
  const newest = { orderBy: { id: "desc" } } as const;
  const things: Things = {
    slug: "open",
    corpus: "corpus",
    split: "main",
    privateSplit: PRIVATE_SPLIT,
    problem: "P1",
    heldProblem: "canaryheldid1",
    figure: figures.open[0].hash,
    heldFigure: figures.secret[0].hash,
    run: pending,
    published,
    heldRun,
    privateRun,
    endpoint: endpoints.plain,
    judge: endpoints.judge,
    reader: endpoints.reader,
    baseUrl: simulator.baseUrl("openai_chat"),
    user: vendor.actor.userId,
    organization: vendor.actor.organizationId,
    otherOrganization: other.actor.organizationId,
    batch: await controls("open"),
    calibration: await sample(),
    setup: secretOf(world.served.setupLink),
    reset: secretOf((await issueResetLink(maintainer.ctx, { email: other.actor.email })).url),
    invitation: secretOf((await createInvitation(vendor.ctx)).url),
    newCalibration: sample,
    newEmail: async () => `person${++made}@example.com`,
    newMember: async () => (await world.member(`person${++made}`, "vendor", "The vendors")).actor.userId,
    newOtherInvitation: async () => secretOf((await createInvitation(other.ctx)).url),
    async newInvitationId() {
      await createInvitation(vendor.ctx);
      return (await inside.db.oneTimeLink.findFirst(newest)).id;
    },
    async newWebhook() {
      await inside.db.webhook.deleteMany();
      return (await vendor.post("/webhooks", { url: `${things.baseUrl}/hook` })).id;
    },
    async newProvider() {
      const provider = `https://issuer${++made}.example`;
      const users = [vendor, world.rival, maintainer].map(({ actor }) => actor.userId);
      await inside.db.identity.createMany({
        data: users.map((userId) => ({ provider, subject: userId, userId })),
      });
      return provider;
    },
    async newToken() {
      await createToken(vendor.ctx, { name: `Token ${++made}` });
      return (await inside.db.apiToken.findFirst(newest)).id;
    },
    async newReported() {
      const source = { title: `Table ${++made}`, credit: "Nobody" };
      await importReported(maintainer.ctx, "open", source, Buffer.from(REPORTED_CSV));
      return (await inside.db.reportedTable.findFirst({ where: { title: source.title } })).id;
    },
  };

  /** The same names, standing for things that are secret. */
  const scene = (slug: string, id: string, problem: string, more = {}) => ({
    ...things,
    ...{ slug, run: id, published: id, problem, endpoint: endpoints.marked, ...more },
  });
  const scenes = [
    scene("sealed", sealed, "canaryheldid1", {
      batch: await controls("sealed"),
      calibration: await sample("sealed"),
    }),
    scene("sealed", failed, "canaryheldid1", { endpoint: endpoints.echo }),
    scene("sealed", privateRun, "canaryprivateid1", { split: PRIVATE_SPLIT }),
    scene("suite", suite, "ramp"),
    scene("corpus", retrieval, "q1"),
    ...figures.secret.map(({ hash }) => scene("sealed", sealed, "canaryheldid1", { figure: hash })),
  ];
  return {
    things,
    scenes,
    secretFigures: figures.secret,
    unpublished: { sealed, suite, retrieval, privateRun },
  };
}

export type Seeded = Awaited<ReturnType<typeof seedWorld>>;

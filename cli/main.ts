import "./wasm-tiering";
import { Command, Option } from "commander";
import { findPackageRoot, readRelease } from "@/lib/platform/package-root";
import { readSettings } from "@/lib/platform/settings";
import { describeFailure } from "./describe-failure";

// Each command is loaded when it is asked for, so that none waits for the others' libraries.
const program = new Command("argusboard")
  .description("A leaderboard for rubric-graded, multimodal science benchmarks.")
  .version(readRelease(findPackageRoot()))
  .addHelpText("after", "\nSettings are environment variables: see docs/running-a-site.md.");

const supervised = new Option("--supervised", "run by `start`").default(false).hideHelp();

program
  .command("start")
  .description("migrate, then run the site and a worker")
  .action(async () => (await import("./commands/start")).start(process.env));

program
  .command("demo")
  .description("start with the example benchmark and simulated models, in a data folder of its own")
  .action(async () => (await import("./commands/demo")).demo());

program
  .command("web")
  .description("run the site alone")
  .addOption(supervised)
  .action(async (options) => (await import("./commands/web")).web(readSettings(), options.supervised));

program
  .command("worker")
  .description("run a worker alone")
  .addOption(supervised)
  .action(async (options) => (await import("./commands/worker")).worker(readSettings(), options.supervised));

program
  .command("migrate")
  .description("bring the database up to date")
  .action(async () => (await import("./commands/migrate")).migrate(readSettings()));

program
  .command("backup")
  .description("write the whole site to one archive, while it runs or not, and print the file's path")
  .argument("[path]", "a new file, or a folder for one with the time in its name", ".")
  .action(async (path) => (await import("./commands/backup")).backup(readSettings(), path));

program
  .command("restore")
  .description("restore an archive into a new database, embedded or Postgres")
  .argument("<file>", "what `backup` wrote")
  .option("--dry-run", "check that the archive is whole, but touch no database")
  .option("--secret-lost", "go on without the site's ARGUS_SECRET, and so without its stored keys")
  .action(async (file, options) =>
    (await import("./commands/restore")).restore(readSettings(), file, options),
  );

program
  .command("token")
  .description("print a new API token, making the user and the organisation if they are new")
  .requiredOption("--email <address>", "the user")
  .addOption(
    new Option("--role <role>", "their role").choices(["maintainer", "vendor"]).makeOptionMandatory(),
  )
  .requiredOption("--org <name>", "the organisation that the token acts for")
  .action(async (options) => (await import("./commands/token")).token(readSettings(), options));

program
  .command("reseal")
  .description("encrypt under ARGUS_SECRET every stored key that is still under ARGUS_PREVIOUS_SECRET")
  .action(async () => (await import("./commands/reseal")).reseal(readSettings()));

program
  .command("import")
  .description("import a benchmark, detecting its format")
  .argument("<path>", "a folder, zip or JSON Lines file")
  .requiredOption("--benchmark <slug>", "the benchmark to make or update")
  .option("--split <name>", "the name for a split that has no folder of its own (default: main)")
  .addOption(new Option("--visibility <who>", "who sees it").choices(["public", "held_out", "private"]))
  .option("--dry-run", "check and report, but store nothing")
  .option("--json", "print only the report, as JSON")
  .action(async (path, options) =>
    (await import("./commands/import")).importPath(readSettings(), path, options),
  );

program
  .command("split")
  .description("divide a pool of problems 25/55/20 into a full release and a public one")
  .argument("<pool>", "a folder, zip or JSON Lines file in the ChemArgus layout")
  .requiredOption("--out <folder>", "a new or empty folder, for full/ and public/")
  .option("--dry-run", "report the division, but write nothing")
  .option("--json", "print only the report, as JSON")
  .action(async (pool, options) => (await import("./commands/split")).split(pool, options));

program
  .command("submit")
  .description("submit a run to a remote site, with the API token in ARGUS_TOKEN")
  .addOption(new Option("--site <url>", "the site's address").env("ARGUS_SITE"))
  .option("--benchmark <slug>", "the benchmark")
  .option("--split <name>", "its split")
  .option("--endpoint <name>", "a registered endpoint's name or id")
  .option("--retriever <name>", "for a retrieval benchmark: a registered retriever's name or id")
  .option("--run-file <path>", "for a retrieval benchmark: rankings in the TREC format")
  .option("--modes <list>", "comma-separated (default: all that can be served)")
  .option("--protocols <list>", "comma-separated (default: all)")
  .option("--spending-cap <dollars>", "pause the run when its calls have cost this much")
  .option("--commit", "on a held-out split, commit to publication and to one private rerun")
  .option("--no-preflight", "do not check the endpoint first")
  .option("--dry-run", "print the estimate, but submit nothing")
  .addOption(new Option("--run <id>", "report on an earlier run instead").conflicts(["endpoint", "dryRun"]))
  .option("--wait", "follow the run until it completes, pauses or is cancelled")
  .option("--timeout <minutes>", "wait, but no longer than this")
  .option("--json", "print only the run, as JSON")
  .addHelpText(
    "after",
    "\nExit codes: 0 submitted or completed, 1 error, 2 preflight failed, 3 over quota or rate limit,\n" +
      "4 paused, 5 cancelled, rejected or retracted, 6 still unfinished at --timeout.",
  )
  .action(async (options) => {
    process.exitCode = await (await import("./commands/submit")).submit(options, process.env.ARGUS_TOKEN);
  });

// A reader that has gone, such as `head`, must not cut short a drain.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

const status = await program.parseAsync().then(
  () => process.exitCode ?? 0,
  (error: unknown) => {
    console.error(describeFailure(error));
    return 1;
  },
);
await Promise.all(
  [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))),
);
process.exit(status);

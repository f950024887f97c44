import "@/cli/wasm-tiering";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import pg from "pg";
import { openBridge } from "@/cli/embedded/bridge";
import { Session } from "@/cli/embedded/session";
import { databaseSocket, databaseUrl } from "@/cli/embedded/socket-folder";
import type { Migration } from "@/lib/platform/migrations";

type Engine = typeof import("@prisma/schema-engine-wasm");

/** Prisma's native schema engine is a download that is not always reachable. This one comes from npm. */
async function loadEngine(): Promise<Engine> {
  const glueName = "@prisma/schema-engine-wasm/schema_engine_bg";
  const glue = await import(glueName);
  const folder = dirname(createRequire(import.meta.url).resolve(glueName));
  const { instance } = await WebAssembly.instantiate(await readFile(join(folder, "schema_engine_bg.wasm")), {
    "./schema_engine_bg.js": glue,
  });
  // The engine reports a panic through this global.
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  glue.__wbg_set_wasm(instance.exports);
  (instance.exports.__wbindgen_start as () => void)();
  return glue;
}

/** The engine reads catalogue columns of types `"char"` and `name`, which the adapter knows only as text. */
function catalogueReadingPool(connectionString: string): pg.Pool {
  const [CHAR, NAME, TEXT] = [18, 19, 25];
  const pool = new pg.Pool({ connectionString, max: 1 });
  const query = pool.query.bind(pool);
  return Object.assign(pool, {
    async query(config: pg.QueryConfig, values?: unknown[]) {
      const result = await query(config, values);
      for (const field of result.fields ?? []) {
        if (field.dataTypeID === CHAR || field.dataTypeID === NAME) field.dataTypeID = TEXT;
      }
      // Postgres 18 lists NOT NULL among constraints that Prisma does not manage, and the engine panics on them.
      if (result.fields?.some((field) => field.name === "constraint_type")) result.rows = [];
      return result;
    },
  });
}

async function readSchema(folder: string): Promise<{ path: string; content: string }[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith(".prisma")).sort();
  return Promise.all(
    names.map(async (path) => ({ path, content: await readFile(join(folder, path), "utf8") })),
  );
}

/** The SQL that takes a database made by `migrations` to the schema in `schemaFolder`, or null if it is there already. */
export async function schemaDiff(migrations: Migration[], schemaFolder: string): Promise<string | null> {
  const files = await readSchema(schemaFolder);
  const database = await PGlite.create();
  for (const { sql } of migrations) await database.exec(sql);
  const sockets = await mkdtemp("/tmp/argusboard-diff-");
  const bridge = await openBridge(new Session(database), databaseSocket(sockets), console.error);
  const pool = catalogueReadingPool(databaseUrl(sockets));
  try {
    const engine = await (
      await loadEngine()
    ).SchemaEngine.new(
      { datamodels: files.map(({ path, content }) => [path, content]) },
      () => undefined,
      bindMigrationAwareSqlAdapterFactory(new PrismaPg(pool)),
    );
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: schemaFolder },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? null : `${stdout?.trim()}\n`;
  } finally {
    await pool.end();
    await bridge.close();
    await database.close();
    await rm(sockets, { recursive: true });
  }
}

import pg from "pg";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { createTestDatabase, ON_SERVERS } from "@/test/support/database";

// With ARGUS_TEST_DATABASE_URL these run on a real server too, which shows that they expect what Postgres does.
let database;
const clients = [];

async function connect(config = {}) {
  const client = new pg.Client({ connectionString: database.databaseUrl, ...config });
  clients.push(client.on("error", () => undefined));
  await client.connect();
  return client;
}

async function value(client, query, values?) {
  return Object.values((await client.query(query, values)).rows[0])[0];
}

beforeAll(async () => {
  database = await createTestDatabase();
});
afterEach(() => Promise.all(clients.splice(0).map((client) => client.end())));
afterAll(() => database.close());

test("concurrent selects, failures and transactions each get their own results", async () => {
  const setup = await connect();
  await setup.query("CREATE TABLE counter AS SELECT 0 AS n");
  const repeat = async (step) => {
    const client = await connect();
    for (let i = 0; i < 200; i++) await step(client, i);
  };
  const select = (offset) =>
    repeat(async (client, i) =>
      expect(await value(client, `SELECT $1::int + ${offset}`, [i])).toBe(i + offset),
    );
  const add = (amount, ending) =>
    repeat(async (client) => {
      await client.query("BEGIN");
      const n = await value(client, "SELECT n FROM counter FOR UPDATE");
      await client.query("UPDATE counter SET n = $1", [n + amount]);
      await client.query(ending);
    });
  await Promise.all([
    ...[1000, 2000, 3000, 4000, 5000].map(select),
    add(1, "COMMIT"),
    add(1, "COMMIT"),
    add(1000, "ROLLBACK"),
    repeat((client) =>
      expect(client.query("SELECT 1 / $1::int", [0])).rejects.toMatchObject({ code: "22012" }),
    ),
  ]);
  expect(await value(setup, "SELECT n FROM counter")).toBe(400);
});

test("each client keeps its own search path and settings", async () => {
  const [queue, plain, changed] = [
    await connect({ options: "-c search_path=bullmq" }),
    await connect(),
    await connect(),
  ];
  await changed.query("SET search_path = pg_catalog; SET work_mem = '7MB'");
  for (let round = 0; round < 2; round++) {
    expect(await value(queue, "SELECT current_schema()")).toBe("bullmq");
    expect(await value(changed, "SELECT current_schema()")).toBe("pg_catalog");
    expect(await value(changed, "SHOW work_mem")).toBe("7MB");
    expect(await value(plain, "SELECT current_schema()")).toBe("public");
    expect(await value(plain, "SHOW work_mem")).toBe("4MB");
  }
});

test("an isolation level ends with its transaction", async () => {
  const client = await connect();
  await client.query("BEGIN");
  await client.query("SET TRANSACTION ISOLATION LEVEL SERIALIZABLE");
  await client.query("COMMIT");
  expect(await value(client, "SHOW transaction_isolation")).toBe("read committed");
});

test("clients may give different statements the same name", async () => {
  const [first, second] = [await connect(), await connect()];
  for (let round = 0; round < 2; round++) {
    expect(await value(first, { name: "mine", text: "SELECT $1::int + 1" }, [10])).toBe(11);
    expect(await value(second, { name: "mine", text: "SELECT $1::int * 2" }, [10])).toBe(20);
  }
});

test("a repeated query follows each client's search path, and every change to its table", async () => {
  const [client, other] = [await connect(), await connect({ options: "-c search_path=bullmq" })];
  const read = async (reader = client) => (await reader.query("SELECT * FROM shape LIMIT $1", [1])).rows;
  await client.query("CREATE TABLE shape AS SELECT 1 AS a; CREATE TABLE bullmq.shape AS SELECT 'x' AS z");
  for (let round = 0; round < 2; round++) {
    expect([await read(), await read(other)]).toEqual([[{ a: 1 }], [{ z: "x" }]]);
  }
  await client.query("BEGIN; ALTER TABLE shape ADD b int DEFAULT 2");
  expect(await read()).toEqual([{ a: 1, b: 2 }]);
  await client.query("ROLLBACK");
  expect(await read()).toEqual([{ a: 1 }]);
  await other.query("ALTER TABLE public.shape ADD d int DEFAULT 4");
  expect(await read()).toEqual([{ a: 1, d: 4 }]);
  await other.query("DROP TABLE public.shape");
  await expect(read()).rejects.toMatchObject({ code: "42P01" });
  await client.query("CREATE TABLE shape AS SELECT 3 AS c");
  expect(await read()).toEqual([{ c: 3 }]);
});

test.skipIf(ON_SERVERS)("a query that two clients send is prepared once", async () => {
  const sql = "SELECT $1::text || ' again'";
  for (const word of ["once", "twice"])
    expect(await value(await connect(), sql, [word])).toBe(`${word} again`);
  const uses = "SELECT (generic_plans + custom_plans)::int FROM pg_prepared_statements WHERE statement = $1";
  expect(await value(await connect(), uses, [sql])).toBe(2);
});

test("many different queries are each answered, twice, and few stay prepared", async () => {
  const client = await connect();
  for (let n = 0; n < 1200; n++)
    expect(await value(client, `SELECT $1::int + ${n % 600}`, [0])).toBe(n % 600);
  expect(await value(client, "SELECT count(*)::int FROM pg_prepared_statements")).toBeLessThan(500);
});

test("a notification reaches those who listen, once committed", async () => {
  const [listener, leaver, sender] = [await connect(), await connect(), await connect()];
  const heard = [];
  for (const [name, client] of Object.entries({ listener, leaver, sender })) {
    client.on("notification", ({ payload }) => heard.push(`${name}: ${payload}`));
  }
  await listener.query("-- a comment first\nLISTEN news;");
  await leaver.query("LISTEN news");
  await leaver.query("UNLISTEN *");
  await sender.query("BEGIN; NOTIFY news, 'undone'; ROLLBACK");
  await sender.query("SELECT pg_notify('news', $1)", ["hello"]);
  await Promise.all([listener, leaver, sender].map((client) => client.query("SELECT 1")));
  await expect.poll(() => heard).toEqual(["listener: hello"]);
});

test.each([
  ["open", "SELECT 1"],
  ["failed", "SELECT 1 / 0"],
])("a client that dies in a transaction (%s) loses its writes and blocks nobody", async (name, last) => {
  const [dying, other] = [await connect(), await connect()];
  await other.query(`CREATE TABLE ${name} (n int)`);
  await dying.query(`BEGIN; INSERT INTO ${name} VALUES (1)`);
  await dying.query(last).catch(() => undefined);
  const counted = value(other, `SELECT count(*)::int FROM ${name}`);
  dying.connection.stream.destroy();
  expect(await counted).toBe(0);
});

test("a value of 30 MB comes back whole", async () => {
  const bytes = Buffer.alloc(30_000_000, "a figure");
  expect(bytes.equals(await value(await connect(), "SELECT $1::bytea", [bytes]))).toBe(true);
});

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { findPackageRoot } from "@/lib/platform/package-root";

const root = findPackageRoot();
const SERVED_FILE =
  /^(page|route|sitemap|robots|manifest|favicon|(apple-)?icon\d*|(opengraph|twitter)-image\d*)\.\w+$/;
const METHOD = /\b(?:GET|HEAD|OPTIONS|POST|PUT|PATCH|DELETE)\b/g;

const withoutGroups = (path: string) => path.replace(/\/\([^)]+\)/g, "") || "/";

/** Every method and path that the files under app/ serve, the most specific first. */
export function findRoutes() {
  const files = readdirSync(join(root, "app"), { recursive: true, encoding: "utf8" });
  const vagueness = (path: string) => path.split("[").length + (path.includes("[...") ? 10 : 0);
  return files
    .filter((file) => SERVED_FILE.test(basename(file)) && !/(^|\/)_/.test(file))
    .flatMap((file) => {
      const path = withoutGroups(`/${file}`.replace(/\/(page|route)\.\w+$/, ""));
      const source = readFileSync(join(root, "app", file), "utf8");
      const exports = source.match(/^export (?:const |async function |function )?(?:\{[^}]*\}|\w+)/gm) ?? [];
      const methods = basename(file).startsWith("route.") ? exports.join().match(METHOD) : ["GET"];
      const pattern = new RegExp(`^${path.replace(/\[\.\.\.\w+\]/g, ".+").replace(/\[\w+\]/g, "[^/]+")}$`);
      const page = basename(file).startsWith("page.");
      return methods.map((method) => ({ name: `${method} ${path}`, method, path, pattern, page }));
    })
    .sort((a, b) => vagueness(a.path) - vagueness(b.path));
}

/** Every server action of the build, with a page that it can be posted to. */
export function findActions() {
  const manifest = JSON.parse(
    readFileSync(join(root, ".next/server/server-reference-manifest.json"), "utf8"),
  );
  const actions: Record<string, { workers: object; filename: string; exportedName: string }> = {
    ...manifest.node,
    ...manifest.edge,
  };
  return Object.entries(actions).map(([id, { workers, filename, exportedName }]) => {
    const worker = Object.keys(workers).find((name) => !name.includes("/_"));
    const page = withoutGroups(worker.replace(/^app|\/page$/g, "")).replace(/\[\w+\]/g, "none");
    return { id, name: `${exportedName} ${dirname(filename)}`, page };
  });
}

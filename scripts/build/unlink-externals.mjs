import { existsSync, readdirSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The links in a node_modules folder, each with the name of the package that it points to. */
function linksIn(modules, scope = "") {
  return readdirSync(join(modules, scope), { withFileTypes: true }).flatMap((entry) => {
    const alias = `${scope}${entry.name}`;
    if (entry.isDirectory()) return linksIn(modules, `${alias}/`);
    return [[alias, readlinkSync(join(modules, alias)).split("node_modules/").at(-1)]];
  });
}

/**
 * Next loads the packages that it does not bundle through links with hashed names. `npm pack` drops links,
 * so the build is made to use the packages' own names.
 */
export function unlinkExternals(buildFolder) {
  const modules = join(buildFolder, "node_modules");
  if (!existsSync(modules)) return;
  const links = linksIn(modules);
  const server = join(buildFolder, "server");
  for (const name of readdirSync(server, { recursive: true }).filter((name) => name.endsWith(".js"))) {
    const before = readFileSync(join(server, name), "utf8");
    const after = links.reduce((text, [alias, real]) => text.replaceAll(alias, real), before);
    if (after !== before) writeFileSync(join(server, name), after);
  }
  rmSync(modules, { recursive: true });
}

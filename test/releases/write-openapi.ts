/** `npm run release:openapi`: records this version's openapi.json, which later versions must not break. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { currentOpenApi } from "@/scripts/openapi/current-openapi";
import { currentReleaseFolder } from "./release-folders";

const file = join(currentReleaseFolder(), "openapi.json");
writeFileSync(file, `${JSON.stringify(await currentOpenApi())}\n`);
console.log(`Wrote ${file}.`);

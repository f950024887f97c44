import { posix } from "node:path";
import type { Figure } from "@/lib/core/problem";
import { within } from "@/lib/packs/findings";
import type { PackReader } from "@/lib/packs/pack-reader";
import type { Item } from "./find-contests";

/**
 * Released items name images from the top of their authors' repository, so leading folders may be dropped. The
 * last folder never is: question pages and solution pages have the same file names.
 */
function candidates(folder: string, file: string): string[] {
  const segments = file.split(/[\\/]/).filter(Boolean);
  const shortened = segments.slice(1, -1).map((_, at) => posix.join(folder, ...segments.slice(at + 1)));
  return [posix.join(folder, ...segments), segments.join("/"), ...shortened];
}

export async function itemFigures(
  reader: PackReader,
  { record, place }: Item,
  field: "question_image_paths" | "official_solution_image_paths",
): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [at, file] of record[field].entries()) {
    const paths = candidates(posix.dirname(place.file), file);
    if (paths[0]?.startsWith("../"))
      reader.findings.fault(within(place, field, at), "must not lead out of the pack");
    const figure: Figure = { file, description: null, image: null };
    const path = await reader.findNearby(...paths);
    if (path !== null) reader.attachImage(figure, path);
    figures.push(figure);
  }
  return figures;
}

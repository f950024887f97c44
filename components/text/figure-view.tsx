import type { ReactNode } from "react";
import type { Figure } from "@/lib/core/problem";
import { RichText } from "./rich-text";

export function FigureImage({ hash, alt }: { hash: string; alt: string }): ReactNode {
  const src = `/figures/${hash}`;
  return (
    <a href={src} title="Open at full size" className="block w-fit max-w-full rounded border bg-white p-2">
      {/* eslint-disable-next-line @next/next/no-img-element -- images were sized at import, and need the viewer's cookie */}
      <img src={src} alt={alt} loading="lazy" className="max-h-72 w-auto max-w-full" />
    </a>
  );
}

function FigureView({ figure: { file, image, description } }: { figure: Figure }): ReactNode {
  return (
    <figure className="space-y-1">
      {image !== null && <FigureImage hash={image} alt={`Figure ${file}`} />}
      {(image === null || description !== null) && (
        <figcaption className="text-xs text-muted">
          <details open={image === null}>
            <summary className="w-fit">
              {image === null ? `No image of ${file} was imported` : "Description"}
            </summary>
            <RichText text={description ?? "The pack has no description of this figure."} />
          </details>
        </figcaption>
      )}
    </figure>
  );
}

/** A pack's figures, each with its description. The figure route checks who may see each image. */
export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  return figures.map((figure, at) => <FigureView key={at} figure={figure} />);
}

import type { ReactNode } from "react";
import { FigureImage } from "@/components/text/figure-view";
import { RichText } from "@/components/text/rich-text";
import type { Shown } from "@/lib/operations/results/transcript-view";

const FRAMES = {
  description: ["A figure, as the benchmark describes it", "border-line-strong"],
  transcription: ["A figure, as the reader transcribed it", "border-line-strong"],
  correct_result: ["From the answer key", "border-warn"],
};

/** One message to the model, as its mode and protocol made it. */
export function ShownParts({ parts, source }: { parts: Shown[]; source: boolean }): ReactNode {
  const as = source ? "source" : "blocks";
  return parts.map((part, at) => {
    if (part.type === "image")
      return <FigureImage key={at} hash={part.hash} alt="A figure that the model was shown" />;
    if (part.type === "text") return <RichText key={at} text={part.text} as={as} />;
    const [label, edge] = FRAMES[part.type];
    return (
      <div key={at} className={`border-l-2 pl-3 ${edge}`}>
        <p className="eyebrow">{label}</p>
        {part.text === null ? (
          <p className="text-muted">Not transcribed yet.</p>
        ) : (
          <RichText text={part.text} as={as} />
        )}
      </div>
    );
  });
}

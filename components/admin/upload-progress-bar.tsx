import type { ReactNode } from "react";
import { ProgressBar } from "@/components/ui/progress-bar";
import type { UploadProgress } from "./send-pack";

const MEGABYTE = 1e6;

const STAGES: Record<UploadProgress["stage"], [during: string, after: string]> = {
  sending: ["Sending megabytes", "Reading the pack"],
  reading_texts: ["Reading the corpus", "Reading the questions"],
  storing_texts: ["Storing texts", "Storing images"],
  reading_images: ["Checking images", "Comparing with what is stored"],
  storing_images: ["Storing images", "Storing the problems"],
};

export function UploadProgressBar({ stage, done, total }: UploadProgress): ReactNode {
  const label = STAGES[stage][done < total ? 0 : 1];
  const unit = stage === "sending" ? MEGABYTE : 1;
  return (
    <div>
      <p role="status" className="mb-1">
        {label}…
      </p>
      <ProgressBar key={stage} label={label} done={Math.ceil(done / unit)} total={Math.ceil(total / unit)} />
    </div>
  );
}

"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { FormOutcome } from "@/components/ui/form-outcome";
import { Notice } from "@/components/ui/notice";
import type { ImportReport } from "@/lib/operations/benchmarks/import-report";
import { ImportReportView } from "./import-report-view";
import { PackFields } from "./pack-fields";
import { sendPack, type PackRequest, type Refusal, type UploadProgress } from "./send-pack";
import { UploadProgressBar } from "./upload-progress-bar";

type Step =
  | { step: "choosing" }
  | { step: "working"; progress: UploadProgress; stop: (() => void) | null }
  | { step: "refused"; refusal: Refusal }
  | { step: "reported"; report: ImportReport; request: PackRequest };

function readRequest(form: HTMLFormElement): PackRequest {
  const { file, benchmark, ...options } = Object.fromEntries(new FormData(form));
  return { file: file as File, benchmark: String(benchmark), options: options as Record<string, string> };
}

function headline({ dry_run, changed, title }: ImportReport): string {
  if (!changed) return `${title} already holds all of this. There is nothing to import.`;
  return dry_run ? "The pack can be imported. Nothing is stored yet." : `Imported ${title}.`;
}

/** The file is sent twice, to check it and to import it, so that no host has to keep it in between. */
export function PackUpload({ benchmark }: { benchmark?: string }): ReactNode {
  const [state, setState] = useState<Step>({ step: "choosing" });
  const outcome = useRef<HTMLDivElement>(null);
  const router = useRouter();
  const working = state.step === "working";

  useEffect(() => {
    if (state.step !== "choosing") outcome.current?.focus();
  }, [state.step]);

  async function send(request: PackRequest, dryRun: boolean): Promise<void> {
    const control = new AbortController();
    // An import whose last byte may have arrived carries on without us, so only a check can be stopped.
    const stop = dryRun ? () => control.abort() : null;
    const show = (progress: UploadProgress): void => setState({ step: "working", progress, stop });
    show({ stage: "sending", done: 0, total: request.file.size });
    const sent = await sendPack(request, { dryRun, signal: control.signal }, show);
    if ("problem" in sent) return setState({ step: "refused", refusal: sent.problem });
    setState({ step: "reported", report: sent.result, request });
    if (!dryRun) router.refresh();
  }

  function check(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void send(readRequest(event.currentTarget), true);
  }

  return (
    <div className="space-y-5">
      <noscript>
        <Notice tone="warn">
          Uploading needs JavaScript. Without it, use <code>argusboard import</code> or the API.
        </Notice>
      </noscript>
      {/* A report speaks for the choices that it was made with, so any change withdraws it. */}
      <form
        onSubmit={check}
        onChange={() => setState({ step: "choosing" })}
        aria-label="Upload a pack"
        className="noscript:hidden"
      >
        <fieldset disabled={working} className="grid max-w-2xl min-w-0 grid-cols-1 gap-4 sm:grid-cols-2">
          <PackFields benchmark={benchmark} />
          <div>
            <Button variant={state.step === "reported" ? "secondary" : "primary"}>Check the pack</Button>
          </div>
        </fieldset>
      </form>
      <div ref={outcome} tabIndex={-1} className="scroll-mb-4 space-y-3 outline-none empty:hidden">
        {working && (
          <div className="max-w-2xl space-y-3">
            <UploadProgressBar {...state.progress} />
            {state.stop && <Button onClick={state.stop}>Stop</Button>}
          </div>
        )}
        {state.step === "refused" && (
          <FormOutcome
            state={{
              status: "failed",
              message: state.refusal.detail,
              errors: state.refusal.errors,
              values: {},
            }}
          />
        )}
        {state.step === "reported" && (
          <>
            <Notice
              tone={state.report.dry_run ? "accent" : "good"}
              role="status"
              title={headline(state.report)}
            />
            <ImportReportView report={state.report} />
            {state.report.dry_run && state.report.changed ? (
              <Button variant="primary" onClick={() => send(state.request, false)}>
                Import
              </Button>
            ) : (
              <ButtonLink variant="primary" href={`/admin/benchmarks/${state.report.benchmark}`}>
                Set up {state.report.title}
              </ButtonLink>
            )}
          </>
        )}
      </div>
    </div>
  );
}

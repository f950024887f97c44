"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { readRunRequest, RUN_FILE } from "./read-run-request";

const NAME = "retrieval.run_file";
/** A server action takes 1 MB in all. */
const LARGE_BYTES = 900_000;

async function sendLarge(form: FormData): Promise<{ id?: string; detail?: string }> {
  try {
    const body = JSON.stringify(await readRunRequest(form));
    const reply = await fetch("/api/large-runs", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    const { id, detail } = await reply.json();
    return reply.ok ? { id } : { detail };
  } catch {
    return { detail: "The file could not be sent. Look on your dashboard for the run before you try again." };
  }
}

/** A large file goes to a route of its own, in place of the form's action. */
export function RunFileField(): ReactNode {
  const router = useRouter();
  const input = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<{ sending?: boolean; detail?: string }>({});

  useEffect(() => {
    const field = input.current;
    const form = field?.form;
    if (!field || !form) return;
    let sending = false;
    async function divert(event: SubmitEvent): Promise<void> {
      if (!field || !form || (field.files?.[0]?.size ?? 0) <= LARGE_BYTES) return;
      const data = new FormData(form, event.submitter);
      if (data.has("step") || data.get("retriever") !== RUN_FILE) {
        field.value = "";
        return;
      }
      event.preventDefault();
      event.stopPropagation();
      if (sending) return;
      sending = true;
      setState({ sending });
      const { id, detail } = await sendLarge(data);
      if (id !== undefined) return router.push(`/runs/${id}`);
      sending = false;
      setState({ detail });
      field.focus();
    }
    form.addEventListener("submit", divert);
    return () => form.removeEventListener("submit", divert);
  }, [router]);

  return (
    <div className="space-y-2">
      <TextField
        ref={input}
        name={NAME}
        type="file"
        label="TREC run file"
        hint="Up to 30 MB: the top 100 documents of each question are plenty. A line reads: q1 Q0 doc7 1 12.5 my-run"
      />
      {state.sending && <Notice role="status">Sending the run file…</Notice>}
      {state.detail && (
        <Notice role="alert" tone="bad">
          {state.detail}
        </Notice>
      )}
    </div>
  );
}

"use client";

import { startTransition, useActionState, useEffect, useRef, type ReactNode, type SubmitEvent } from "react";
import { Button, buttonClass, type ButtonLook } from "./button";
import { classNames } from "./class-names";
import { FormContext } from "./form-context";
import { FormOutcome } from "./form-outcome";
import type { FormAction } from "./form-state";

interface Props extends ButtonLook {
  action: FormAction;
  /** The button's text. */
  submit: string;
  /** The button's text while the action runs. */
  pending?: string;
  /** Ids and other fixed values. Use this and not `bind`, which defeats a browser with no script. */
  hidden?: Record<string, string>;
  /** Says what will happen. The button then first opens this text, the fields and a second button. */
  confirm?: ReactNode;
  /** Links or further `Button`s beside the main one. A button's `name` and `value` are sent. */
  beside?: ReactNode;
  /** Names the form for screen readers, where a page has several. */
  label?: string;
  className?: string;
  children?: ReactNode;
}

export function ActionForm(props: Props): ReactNode {
  const { action, submit, hidden = {}, confirm, variant = "primary", size, children } = props;
  const [state, dispatch, pending] = useActionState(action, { status: "idle" });
  const form = useRef<HTMLFormElement>(null);
  const outcome = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (state.status === "done") {
      form.current?.reset();
      outcome.current?.scrollIntoView({ block: "nearest" });
    }
    if (state.status !== "failed") return;
    form.current
      ?.querySelectorAll<HTMLInputElement>("[type=password]:not([data-keep])")
      .forEach((input) => (input.value = ""));
    outcome.current?.focus();
  }, [state]);

  /** Left to itself, React empties a form after a failure too. */
  function send(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending) return;
    const data = new FormData(event.currentTarget, event.nativeEvent.submitter);
    startTransition(() => dispatch(data));
  }

  const body = (
    <>
      <FormContext value={state}>{children}</FormContext>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Button type="submit" variant={variant} size={size} aria-disabled={pending || undefined}>
          {pending ? (props.pending ?? "Working…") : confirm ? `Yes, ${lowerFirst(submit)}` : submit}
        </Button>
        {props.beside}
      </div>
    </>
  );

  return (
    <form
      ref={form}
      action={dispatch}
      onSubmit={send}
      aria-label={props.label}
      className={classNames("flex flex-col gap-4", props.className)}
    >
      {Object.entries(hidden).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <div ref={outcome} tabIndex={-1} className="scroll-mt-4 outline-none empty:hidden">
        <FormOutcome state={state} />
      </div>
      {confirm ? (
        <Confirmation done={state.status === "done" ? state : null} open={state.status === "failed"}>
          <summary className={buttonClass({ variant: variant === "primary" ? "secondary" : variant, size })}>
            <span className="group-open/confirm:hidden">{submit}…</span>
            <span className="hidden group-open/confirm:inline">Go back</span>
          </summary>
          <div className="panel mt-2 flex max-w-sm min-w-56 flex-col gap-3 p-3 text-left whitespace-normal">
            <div>{confirm}</div>
            {body}
          </div>
        </Confirmation>
      ) : (
        body
      )}
    </form>
  );
}

function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}

/** A disclosure and not a dialog, so that it asks without a script too. Each success closes it. */
function Confirmation(props: { done: object | null; open: boolean; children: ReactNode }): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (props.done) details.current?.removeAttribute("open");
  }, [props.done]);
  return (
    <details ref={details} open={props.open} className="group/confirm">
      {props.children}
    </details>
  );
}

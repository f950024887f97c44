import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Button } from "@/components/ui/button";
import { SelectField } from "@/components/ui/fields";
import { kindOf } from "@/lib/core/kinds";
import { MODES } from "@/lib/core/modes";
import { PROTOCOLS } from "@/lib/core/protocols";
import type { DefaultBoard } from "@/lib/operations/benchmarks/default-board";
import type { BenchmarkSettings } from "@/lib/operations/benchmarks/get-benchmark-settings";
import { setDefaultBoardAction } from "./actions";

export function DefaultBoardForm({
  settings,
  board,
}: {
  settings: BenchmarkSettings;
  board: DefaultBoard | null;
}): ReactNode {
  const splits = settings.splits.filter(({ visibility }) => visibility !== "private");
  if (splits.length === 0)
    return <p className="text-muted">Visitors can see none of this benchmark’s splits.</p>;
  const own = board?.benchmark === settings.slug ? board : null;
  const { modes, protocols } = kindOf(settings);
  const selects = [
    ["split", "Split", splits.map(({ name }) => ({ value: name, label: name }))],
    ["mode", "Input mode", modes.map((value) => ({ value, label: MODES[value].label }))],
    ["protocol", "Protocol", protocols.map((value) => ({ value, label: PROTOCOLS[value].label }))],
  ] as const;
  return (
    <ActionForm
      action={setDefaultBoardAction}
      hidden={{ benchmark: settings.slug }}
      submit="Show on the front page"
      label="Default board"
      variant="secondary"
      className="max-w-xl"
      beside={
        own && (
          <Button name="clear" value="true" variant="quiet">
            Let the site choose
          </Button>
        )
      }
    >
      <div className="grid gap-4 sm:grid-cols-3">
        {selects.map(([name, label, options]) => (
          <SelectField
            key={name}
            {...{ name, label }}
            defaultValue={own?.[name] ?? ""}
            options={[{ value: "", label: "Automatic" }, ...options]}
          />
        ))}
      </div>
    </ActionForm>
  );
}

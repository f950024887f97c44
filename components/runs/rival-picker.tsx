import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import type { Rival } from "@/lib/operations/results/list-rivals";

interface Props {
  rivals: Rival[];
  chosen: Record<"a" | "b", string | undefined>;
  kept: Record<string, string | undefined>;
}

function describe(rival: Rival, among: Rival[]): string {
  const twin = among.some(
    ({ id, name, split }) => id !== rival.id && name === rival.name && split === rival.split,
  );
  const notes = [
    rival.organization,
    twin && rival.created_at.slice(0, 16).replace("T", " "),
    rival.simulated && "simulated",
    !rival.published && "not on the board",
  ];
  return `${rival.name} (${notes.filter(Boolean).join(", ")})`;
}

export function RivalPicker({ rivals, chosen, kept }: Props): ReactNode {
  return (
    <form
      action="/compare"
      aria-label="Choose two runs"
      className="grid grid-cols-1 items-end gap-3 sm:grid-cols-[1fr_1fr_auto]"
    >
      {Object.entries(kept).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      {Object.entries(chosen).map(([side, id]) => (
        <div key={side} className="min-w-0">
          <label htmlFor={`run-${side}`} className="mb-1 block font-medium">
            Run {side.toUpperCase()}
          </label>
          <select key={id} id={`run-${side}`} name={side} defaultValue={id ?? ""} className="control">
            <option value="">Choose a run</option>
            {[...new Set(rivals.map(({ split }) => split))].map((split) => (
              <optgroup key={split} label={split}>
                {rivals
                  .filter((rival) => rival.split === split)
                  .sort((x, y) => x.name.localeCompare(y.name, "en", { numeric: true }))
                  .map((rival) => (
                    <option key={rival.id} value={rival.id}>
                      {describe(rival, rivals)}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
        </div>
      ))}
      <Button type="submit" variant="primary">
        Compare
      </Button>
    </form>
  );
}

import type { ReactNode } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/fields";
import type { FormAction } from "@/components/ui/form-state";

interface Props {
  action: FormAction;
  subject: { id: string; name: string; suspended: boolean };
}

export function SuspensionForm({ action, subject: { id, name, suspended } }: Props): ReactNode {
  if (suspended)
    return (
      <ActionForm
        key="reinstate"
        action={action}
        hidden={{ id, suspended: "false" }}
        submit="Reinstate"
        variant="secondary"
      />
    );
  return (
    <ActionForm
      action={action}
      hidden={{ id, suspended: "true" }}
      submit="Suspend"
      confirm={`${name} is shut out until a maintainer lifts this.`}
      variant="danger"
      className="max-w-sm"
    >
      <TextField name="reason" label="Reason" hint="Kept in the audit log." autoComplete="off" required />
    </ActionForm>
  );
}

import type { ReactNode } from "react";
import { SelectField, TextField } from "@/components/ui/fields";

const VISIBILITIES = [
  { value: "", label: "By the split’s name" },
  { value: "public", label: "Public" },
  { value: "held_out", label: "Held out" },
  { value: "private", label: "Private" },
];

export function PackFields({ benchmark }: { benchmark: string | undefined }): ReactNode {
  return (
    <>
      <TextField
        name="file"
        type="file"
        label="Pack"
        hint="A zip, or a JSON Lines file with no images."
        required
        className="sm:col-span-2"
      />
      <TextField
        name="benchmark"
        label="Benchmark"
        hint="Its name in addresses, such as chemargus. A name in use is updated."
        defaultValue={benchmark}
        pattern="[a-z0-9][a-z0-9._\-]{0,63}"
        title="Lower-case letters, digits, dots, hyphens and underscores"
        autoCapitalize="none"
        required
      />
      <TextField name="title" label="Title (optional)" maxLength={200} />
      <TextField
        name="split"
        label="Split (optional)"
        hint="Names a bare file’s split, or picks one folder out of several."
        autoCapitalize="none"
      />
      <SelectField
        name="visibility"
        label="Visibility"
        hint="By name, dev is public, private is private, and the rest are held out. A stored split stays as it is."
        options={VISIBILITIES}
      />
    </>
  );
}

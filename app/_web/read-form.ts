/** These turn a form's strings into an operation's input. They judge nothing: the operation's schema does. */

/** As typed, with the CRLF that browsers send made LF; empty when absent. */
export function text(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value.replaceAll("\r\n", "\n") : "";
}

/** Undefined when blank. */
export function optionalText(form: FormData, name: string): string | undefined {
  const value = text(form, name);
  return value.trim() === "" ? undefined : value;
}

/** Undefined when blank. What is not a number stays a string, for the schema to refuse by name. */
export function optionalNumber(form: FormData, name: string): number | string | undefined {
  const value = optionalText(form, name);
  return value === undefined || !Number.isFinite(Number(value)) ? value : Number(value);
}

/** A ticked checkbox, or a hidden field or button whose value is not "false". */
export function checked(form: FormData, name: string): boolean {
  return form.has(name) && form.get(name) !== "false";
}

/** Every value of a group of checkboxes. */
export function list(form: FormData, name: string): string[] {
  return form.getAll(name).filter((value) => typeof value === "string");
}

/** Empty when no file was chosen. */
export async function fileBytes(form: FormData, name: string): Promise<Uint8Array> {
  const file = form.get(name);
  return file instanceof Blob ? new Uint8Array(await file.arrayBuffer()) : new Uint8Array();
}

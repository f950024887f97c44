/** The parts of JSON Schema that zod writes. */
export interface Schema {
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  $ref?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema | boolean;
  prefixItems?: Schema[];
  [keyword: string]: unknown;
}

/** A request may come to accept more, and a reply to promise more. Either may gain fields and enum values. */
export type Side = "request" | "reply";

const FLOORS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const CEILINGS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];

/** The alternatives, each with one type and at most one value. */
function variantsOf(schema: Schema): Schema[] {
  const { anyOf, oneOf, allOf = [], enum: values, ...own } = schema;
  const union = anyOf ?? oneOf;
  if (union) return union.flatMap((variant) => variantsOf({ ...own, allOf, ...variant }));
  const [part, ...parts] = allOf;
  if (part) {
    const properties = { ...own.properties, ...part.properties };
    const required = [...(own.required ?? []), ...(part.required ?? [])];
    return variantsOf({
      ...own,
      enum: values,
      ...part,
      properties,
      required,
      allOf: [...(part.allOf ?? []), ...parts],
    });
  }
  if (Array.isArray(own.type)) return own.type.flatMap((type) => variantsOf({ ...schema, type }));
  return values?.map((value) => ({ ...own, const: value })) ?? [own];
}

function covers(wide: Schema, narrow: Schema): boolean {
  return (
    wide.type === undefined ||
    wide.type === narrow.type ||
    (wide.type === "number" && narrow.type === "integer")
  );
}

function nameOf(variant: Schema): string {
  return "const" in variant ? JSON.stringify(variant.const) : String(variant.type ?? "anything");
}

function follows(before: Schema, after: Schema, side: Side): boolean {
  if (side === "reply")
    return covers(before, after) && (!("const" in before) || before.const === after.const);
  return covers(after, before) && (!("const" in after) || before.const === after.const);
}

function tighterLimits(before: Schema, after: Schema, at: string): string[] {
  return [
    ...FLOORS.filter((limit) => Number(after[limit] ?? -Infinity) > Number(before[limit] ?? -Infinity)),
    ...CEILINGS.filter((limit) => Number(after[limit] ?? Infinity) < Number(before[limit] ?? Infinity)),
    ...["pattern", "format"].filter((limit) => limit in after && after[limit] !== before[limit]),
  ].map((limit) => `${at} has a stricter ${limit}`);
}

function fieldBreaks(before: Schema, after: Schema, side: Side, at: string): string[] {
  const [was, is] = [before.required ?? [], after.required ?? []];
  const presence =
    side === "request"
      ? is.filter((name) => !was.includes(name)).map((name) => `${at}.${name} is now required`)
      : was
          .filter((name) => !is.includes(name) && after.properties?.[name] !== undefined)
          .map((name) => `${at}.${name} may now be missing`);
  const fields = Object.entries(before.properties ?? {}).flatMap(([name, field]) => {
    const next = after.properties?.[name];
    return next === undefined ? [`${at}.${name} is gone`] : schemaBreaks(field, next, side, `${at}.${name}`);
  });
  return [...presence, ...fields];
}

function variantBreaks(before: Schema, after: Schema, side: Side, at: string): string[] {
  const inner = (
    was: Schema | boolean | undefined,
    is: Schema | boolean | undefined,
    place: string,
  ): string[] =>
    typeof was === "object" ? schemaBreaks(was, typeof is === "object" ? is : {}, side, place) : [];
  const closed = after.additionalProperties === false && before.additionalProperties !== false;
  return [
    ...(before.$ref === after.$ref ? [] : [`${at} refers to another schema`]),
    ...(side === "request" && !("const" in before) ? tighterLimits(before, after, at) : []),
    ...(side === "request" && closed ? [`${at} now refuses other fields`] : []),
    ...(side === "reply" && before.format !== undefined && before.format !== after.format
      ? [`${at} has another format`]
      : []),
    ...fieldBreaks(before, after, side, at),
    ...inner(before.items, after.items, `${at}[]`),
    ...inner(before.additionalProperties, after.additionalProperties, `${at}.*`),
    ...inner(before.propertyNames, after.propertyNames, `a key of ${at}`),
    ...(before.prefixItems ?? []).flatMap((item, place) =>
      inner(item, after.prefixItems?.[place], `${at}[${place}]`),
    ),
  ];
}

/** What a program written for `before` would trip over in `after`. */
export function schemaBreaks(before: Schema, after: Schema, side: Side, at: string): string[] {
  const [was, is] = [variantsOf(before), variantsOf(after)];
  const lost = was.flatMap((old) => {
    const attempts = is
      .filter((next) => follows(old, next, side))
      .map((next) => variantBreaks(old, next, side, at));
    const [closest] = attempts.sort((a, b) => a.length - b.length);
    if (closest !== undefined) return closest;
    return side === "reply" && old.type === "null" ? [] : [`${at} can no longer be ${nameOf(old)}`];
  });
  const surprises = side === "reply" ? is.filter((next) => !was.some((old) => covers(old, next))) : [];
  return [...new Set([...lost, ...surprises.map((next) => `${at} can now be ${nameOf(next)}`)])];
}

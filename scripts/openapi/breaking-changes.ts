import { schemaBreaks, type Schema, type Side } from "./schema-breaks";

interface Body {
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  security?: object[];
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components?: { schemas?: Record<string, Schema> };
}

function isOpen({ security = [{}] }: Operation): boolean {
  return security.some((requirement) => Object.keys(requirement).length === 0);
}

function queryOf({ parameters = [] }: Operation): Schema {
  const query = parameters.filter((parameter) => parameter.in !== "path");
  return {
    properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
    required: query.filter(({ required }) => required).map(({ name }) => name),
  };
}

function bodyBreaks(before: Body, after: Body | undefined, side: Side, at: string): string[] {
  return Object.entries(before.content ?? {}).flatMap(([type, { schema = {} }]) => {
    const next = after?.content?.[type];
    return next === undefined
      ? [`${at} as ${type} is gone`]
      : schemaBreaks(schema, next.schema ?? {}, side, at);
  });
}

function operationBreaks(before: Operation, after: Operation): string[] {
  // No body reads as an empty object, so a route may gain one whose fields are all optional.
  const gained = before.requestBody ? undefined : after.requestBody?.content?.["application/json"]?.schema;
  return [
    ...(isOpen(before) && !isOpen(after) ? ["now needs a token"] : []),
    ...schemaBreaks(queryOf(before), queryOf(after), "request", "query"),
    ...(gained?.required ?? []).map((name) => `body.${name} is now required`),
    ...bodyBreaks(before.requestBody ?? {}, after.requestBody, "request", "body"),
    ...Object.entries(before.responses).flatMap(([status, reply]) =>
      bodyBreaks(reply, after.responses[status], "reply", `reply ${status}`),
    ),
  ];
}

/** Each change that could break a program written for `before`. Additions are none. */
export function breakingChanges(before: OpenApi, after: OpenApi): string[] {
  const routes = Object.entries(before.paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, operation]) => {
      const next = after.paths[path]?.[method];
      const breaks = next === undefined ? ["is gone"] : operationBreaks(operation, next);
      return breaks.map((change) => `${method.toUpperCase()} ${path}: ${change}`);
    }),
  );
  const shared = Object.entries(before.components?.schemas ?? {}).flatMap(([name, schema]) =>
    schemaBreaks(schema, after.components?.schemas?.[name] ?? {}, "reply", name),
  );
  return [...routes, ...shared];
}

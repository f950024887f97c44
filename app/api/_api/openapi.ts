import { z } from "zod";
import type { Route, RouteSpec } from "./define-route";
import { problemSchema } from "./problem-details";

export type RouteModule = Partial<Record<"GET" | "POST" | "PUT" | "PATCH" | "DELETE", Route>>;

function jsonSchema(schema: z.ZodType, io: "input" | "output"): z.core.JSONSchema.BaseSchema {
  return { ...z.toJSONSchema(schema, { io, unrepresentable: "any" }), $schema: undefined };
}

function parametersOf(path: string, { query }: RouteSpec): object[] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const { properties = {}, required = [] } = query ? jsonSchema(query, "input") : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
  return [...inPath, ...inQuery];
}

function operationOf(path: string, spec: RouteSpec): object {
  return {
    summary: spec.summary,
    security: spec.open ? [{}, { token: [] }] : [{ token: [] }],
    parameters: parametersOf(path, spec),
    requestBody: spec.upload
      ? { content: { [spec.upload]: {} } }
      : spec.body && { content: { "application/json": { schema: jsonSchema(spec.body, "input") } } },
    responses: {
      [spec.status ?? 200]: {
        description: "Success",
        content: { [spec.replyType ?? "application/json"]: { schema: jsonSchema(spec.reply, "output") } },
      },
      default: {
        description: "A problem",
        content: { "application/problem+json": { schema: { $ref: "#/components/schemas/Problem" } } },
      },
    },
  };
}

export function openApiDocument(routes: Record<string, RouteModule>): object {
  const paths = Object.entries(routes).map(([path, handlers]) => [
    path,
    Object.fromEntries(
      Object.entries(handlers).map(([method, { spec }]) => [method.toLowerCase(), operationOf(path, spec)]),
    ),
  ]);
  return {
    openapi: "3.1.0",
    info: { title: "Argusboard", version: "1" },
    servers: [{ url: "/api/v1" }],
    paths: Object.fromEntries(paths),
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      schemas: { Problem: jsonSchema(problemSchema, "output") },
    },
  };
}

import { openApiDocument } from "@/app/api/_api/openapi";
import { loadRoutes } from "@/app/api/_api/routes";
import type { OpenApi } from "./breaking-changes";

export async function currentOpenApi(): Promise<OpenApi> {
  return JSON.parse(JSON.stringify(openApiDocument(await loadRoutes())));
}

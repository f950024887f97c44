import { openApiDocument } from "@/app/api/_api/openapi";
import { loadRoutes } from "@/app/api/_api/routes";

export async function GET(): Promise<Response> {
  return Response.json(openApiDocument(await loadRoutes()));
}

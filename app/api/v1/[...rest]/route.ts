import { problemResponse } from "@/app/api/_api/problem-details";
import { ArgusError } from "@/lib/core/argus-error";

function noSuchRoute(): Response {
  return problemResponse(new ArgusError("not_found", "No such route. /api/v1/openapi.json lists them all."));
}

export {
  noSuchRoute as DELETE,
  noSuchRoute as GET,
  noSuchRoute as PATCH,
  noSuchRoute as POST,
  noSuchRoute as PUT,
};

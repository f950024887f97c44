import type { Handler, Route } from "@/app/api/_api/define-route";
import { pageContext } from "./page-context";

/** Serves a route that only reads to a signed-in browser, whose images and downloads carry a cookie and no token. */
export function withSession(route: Route): Handler {
  return route.actingAs(async () => (await pageContext()).actor);
}

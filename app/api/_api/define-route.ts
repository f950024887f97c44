import type { z } from "zod";
import { ArgusError, notFound } from "@/lib/core/argus-error";
import { VISITOR, type Actor, type Context, type Site } from "@/lib/operations/context";
import { currentSite } from "@/lib/operations/current-site";
import { authenticateToken } from "@/lib/operations/people/authenticate-token";
import { requireSignedIn } from "@/lib/operations/permissions";
import { failureResponse } from "./problem-details";
import { readJson } from "./read-body";
import { sessionActor } from "./session-actor";

/** What `openapi.json` says of a route. The operation checks permission and parses the input. */
export interface RouteSpec<Reply extends z.ZodType = z.ZodType> {
  summary: string;
  /** Whether it can be called with no token. */
  open?: boolean;
  /** Whether the site's own pages can call it with their cookie. */
  session?: boolean;
  query?: z.ZodObject;
  body?: z.ZodType;
  bodyLimit?: number;
  /** The media type of a body that the route streams for itself. */
  upload?: string;
  /** Only what this lists goes out. */
  reply: Reply;
  /** The reply's media type, where it is never JSON. */
  replyType?: string;
  status?: number;
}

type Identify = (site: Site, request: Request) => Promise<Actor>;

export interface RouteCall<Name extends string> {
  params: Record<Name, string>;
  /** The JSON body where the route has one, else the query. */
  input: unknown;
  request: Request;
}

export type Handler = (request: Request, context: { params: Promise<unknown> }) => Promise<Response>;

export interface Route extends Handler {
  spec: RouteSpec;
  /** The same route for a caller who is known in another way than by a token. */
  actingAs(identify: Identify): Handler;
}

export function bearerToken(request: Request): string | undefined {
  return /^Bearer\s+(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
}

/** Cookies are ignored unless a route asks for them, so no other site can act through a signed-in browser. */
async function actorOf(site: Site, request: Request, { session }: RouteSpec): Promise<Actor> {
  if (!request.headers.has("authorization")) return session ? sessionActor(site, request) : VISITOR;
  const token = bearerToken(request);
  const member = token === undefined ? null : await authenticateToken(site, token);
  if (member === null) throw new ArgusError("unauthenticated", "The API token is not valid.");
  return member;
}

/** `run` returns a `Response` only for what is not JSON. */
export function defineRoute<Reply extends z.ZodType, Name extends string = "id" | "slug" | "split">(
  spec: RouteSpec<Reply>,
  run: (ctx: Context, call: RouteCall<Name>) => Promise<z.input<Reply> | Response>,
): Route {
  async function handle(identify: Identify, ...[request, context]: Parameters<Handler>): Promise<Response> {
    const site = currentSite();
    try {
      const actor = await identify(site, request);
      if (!spec.open) requireSignedIn(actor);
      const params = ((await context.params) ?? {}) as Record<Name, string>;
      if (Object.values<string>(params).some((value) => value.includes("\0"))) throw notFound("resource");
      const query = [...new URL(request.url).searchParams].filter(([, value]) => value !== "");
      const input = spec.body ? await readJson(request, spec.bodyLimit) : Object.fromEntries(query);
      const result = await run({ ...site, actor }, { params, input, request });
      if (result instanceof Response) return result;
      return Response.json(spec.reply.parse(result), {
        status: spec.status ?? 200,
        headers: { "cache-control": "no-store" },
      });
    } catch (error) {
      return failureResponse(site, error, spec.summary, request.headers.get("x-request-id"));
    }
  }
  const actingAs = (identify: Identify): Handler => handle.bind(null, identify);
  return Object.assign(
    actingAs((site, request) => actorOf(site, request, spec)),
    { spec, actingAs },
  );
}

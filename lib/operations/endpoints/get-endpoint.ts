import type { Context } from "@/lib/operations/context";
import { endpointView, findOwnEndpoint, type EndpointView } from "./endpoint-view";

export async function getEndpoint(ctx: Context, id: string): Promise<EndpointView> {
  return endpointView(await findOwnEndpoint(ctx.db, ctx.actor, id));
}

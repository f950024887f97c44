import { sessionActor } from "@/app/api/_api/session-actor";
import { POST as submit } from "@/app/api/v1/runs/route";

/** For the submission form, when its run file is more than a server action takes. */
export const POST = submit.actingAs(sessionActor);

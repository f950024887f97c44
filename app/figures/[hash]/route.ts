import { withSession } from "@/app/_web/with-session";
import { GET as readFigure } from "@/app/api/v1/figures/[hash]/route";

export const GET = withSession(readFigure);

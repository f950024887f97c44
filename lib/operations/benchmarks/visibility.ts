import { z } from "zod";

export const visibilitySchema = z.enum(["public", "held_out", "private"]);
export type Visibility = z.output<typeof visibilitySchema>;

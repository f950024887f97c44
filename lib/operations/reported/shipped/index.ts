import type { ShippedTable } from "@/lib/core/reported-table";
import { chemargus } from "./chemargus";
import { sciencearena } from "./sciencearena";

/** A site with nothing imported opens on the first. */
export const SHIPPED_TABLES: ShippedTable[] = [chemargus, sciencearena];

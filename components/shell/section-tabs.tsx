"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Tabs } from "@/components/ui/tabs";
import { currentDestination, type Destination } from "./current-destination";

/** Tabs for a layout, which is not told which of its pages is showing. */
export function SectionTabs({
  label,
  destinations,
}: {
  label: string;
  destinations: Destination[];
}): ReactNode {
  const current = currentDestination(destinations, usePathname());
  const tabs = destinations.map((destination) => ({ ...destination, current: destination === current }));
  return <Tabs label={label} tabs={tabs} className="-mt-2 mb-6 flex-wrap" />;
}

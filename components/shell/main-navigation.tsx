"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { currentDestination, type Destination } from "./current-destination";

export function MainNavigation({ destinations }: { destinations: Destination[] }): ReactNode {
  const current = currentDestination(destinations, usePathname());
  return (
    <nav
      aria-label="Main"
      className="order-last col-span-2 flex h-9 gap-x-3 overflow-x-auto md:order-none md:col-span-1 md:h-12 md:gap-x-6"
    >
      {destinations.map((destination) => (
        <Link
          key={destination.href}
          href={destination.href}
          aria-current={destination === current ? "page" : undefined}
          className="flex items-center border-y-2 border-transparent font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-b-accent aria-[current]:text-ink"
        >
          {destination.label}
        </Link>
      ))}
    </nav>
  );
}

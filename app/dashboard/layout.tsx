import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SectionTabs } from "@/components/shell/section-tabs";

export const metadata: Metadata = { robots: { index: false } };

const DESTINATIONS = [
  { href: "/dashboard", label: "Overview" },
  { href: "/dashboard/webhooks", label: "Webhooks" },
];

export default function DashboardLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <SectionTabs label="Dashboard" destinations={DESTINATIONS} />
      {children}
    </>
  );
}

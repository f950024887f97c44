import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadPage } from "@/app/_web/load-page";
import { SectionTabs } from "@/components/shell/section-tabs";
import { requireMaintainer } from "@/lib/operations/permissions";

export const metadata: Metadata = { robots: { index: false } };

const DESTINATIONS = [
  { href: "/admin", label: "Inbox" },
  { href: "/admin/adjudication", label: "Adjudication" },
  { href: "/admin/benchmarks", label: "Benchmarks" },
  { href: "/admin/reported", label: "Reported" },
  { href: "/admin/people", label: "People" },
  { href: "/admin/limits", label: "Limits" },
  { href: "/admin/exposure", label: "Exposure" },
  { href: "/admin/audit", label: "Audit log" },
  { href: "/admin/status", label: "Status" },
];

/** This check only hides the tabs. A page renders apart from its layout, so its operations check for themselves. */
export default async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  await loadPage((ctx) => requireMaintainer(ctx.actor));
  return (
    <>
      <SectionTabs label="Admin" destinations={DESTINATIONS} />
      {children}
    </>
  );
}

import type { ReactNode } from "react";
import { SectionTabs } from "@/components/shell/section-tabs";

const DESTINATIONS = [
  { href: "/account", label: "Account" },
  { href: "/account/organization", label: "Organisation" },
  { href: "/account/tokens", label: "API tokens" },
];

export default function AccountLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <SectionTabs label="Account" destinations={DESTINATIONS} />
      {children}
    </>
  );
}

import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import type { Destination } from "./current-destination";
import { Logo } from "./logo";
import { MainNavigation } from "./main-navigation";

const FOR_ALL: Destination[] = [
  { href: "/", label: "Leaderboard", also: ["/benchmarks"] },
  { href: "/method", label: "Method" },
  { href: "/submit", label: "Submit" },
];
const FOR_MEMBERS: Destination[] = [{ href: "/dashboard", label: "Dashboard", also: ["/endpoints"] }];
const FOR_MAINTAINERS: Destination[] = [{ href: "/admin", label: "Admin" }];

interface Props {
  /** Null for a visitor. */
  viewer: { organization: string; maintainer: boolean } | null;
  signOut: ReactNode;
}

export function SiteHeader({ viewer, signOut }: Props): ReactNode {
  const destinations = [
    ...FOR_ALL,
    ...(viewer ? FOR_MEMBERS : []),
    ...(viewer?.maintainer ? FOR_MAINTAINERS : []),
  ];
  return (
    <header>
      <div className="border-b bg-surface">
        <div className="page-width grid grid-cols-[auto_1fr] items-center gap-x-4 md:grid-cols-[auto_auto_1fr] md:gap-x-8">
          <Link
            href="/"
            className="flex h-11 items-center gap-2 font-serif text-lg font-semibold tracking-tight"
          >
            <Logo />
            Argusboard
          </Link>
          <MainNavigation destinations={destinations} />
          <div className="flex min-w-0 items-center justify-end gap-1">
            {viewer ? (
              <>
                <ButtonLink href="/account" size="small" className="min-w-0">
                  <span className="max-lg:sr-only">Account</span>
                  <span className="truncate lg:font-normal lg:text-muted">{viewer.organization}</span>
                </ButtonLink>
                {signOut}
              </>
            ) : (
              <>
                <ButtonLink href="/sign-in" size="small" variant="quiet">
                  Sign in
                </ButtonLink>
                <ButtonLink href="/sign-up" size="small">
                  Sign up
                </ButtonLink>
              </>
            )}
          </div>
        </div>
      </div>
      <div className="graduated" />
    </header>
  );
}

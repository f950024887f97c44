import type { Metadata, Viewport } from "next";
import { unstable_rethrow } from "next/navigation";
import type { ReactNode } from "react";
import { signOutAction } from "@/app/(people)/sign-in/actions";
import { currentViewer } from "@/app/_web/page-context";
import { SiteFooter } from "@/components/shell/site-footer";
import { SiteHeader } from "@/components/shell/site-header";
import { ActionForm } from "@/components/ui/action-form";
import "./globals.css";

/** Every page carries a fresh nonce and reads the database, so none is rendered at build time. */
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Argusboard", template: "%s · Argusboard" },
  description: "A leaderboard for rubric-graded, multimodal science benchmarks.",
};

export const viewport: Viewport = { colorScheme: "light dark" };

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // With the database down, the page reports the fault; the frame around it must still render.
  const viewer = await currentViewer().catch((error: unknown) => {
    unstable_rethrow(error);
    return null;
  });
  return (
    <html lang="en-GB">
      <body className="flex min-h-dvh flex-col">
        <a
          href="#content"
          className="absolute -top-20 left-2 z-10 rounded bg-accent px-3 py-2 font-medium text-on-accent focus:top-2"
        >
          Skip to content
        </a>
        <SiteHeader
          viewer={
            viewer && {
              organization: viewer.organizationName,
              maintainer: viewer.member.role === "maintainer",
            }
          }
          signOut={<ActionForm action={signOutAction} submit="Sign out" variant="quiet" size="small" />}
        />
        <main id="content" tabIndex={-1} className="page-width flex-1 pt-5 pb-16 outline-none">
          {children}
        </main>
        <SiteFooter />
      </body>
    </html>
  );
}

"use client";

import { useRouter } from "next/navigation";
import { useEffect, useTransition, type ReactNode } from "react";

/** A refresh that fails would leave the page for the browser's error screen, so ask first. */
function siteIsUp(): Promise<boolean> {
  return fetch("/api/health").then(
    (reply) => reply.ok,
    () => false,
  );
}

/** Renders the page afresh while it is in view, one refresh at a time. What is typed in its forms stays. */
export function LiveRefresh({ seconds }: { seconds: number }): ReactNode {
  const router = useRouter();
  const [refreshing, startRefresh] = useTransition();

  useEffect(() => {
    if (refreshing) return;
    let left = false;
    const timer = setInterval(async () => {
      if (!document.hidden && (await siteIsUp()) && !left) startRefresh(() => router.refresh());
    }, seconds * 1000);
    return () => {
      left = true;
      clearInterval(timer);
    };
  }, [refreshing, router, seconds]);

  return null;
}

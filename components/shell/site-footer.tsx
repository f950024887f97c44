import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";

export function SiteFooter(): ReactNode {
  return (
    <footer className="border-t text-xs text-muted">
      <div className="page-width flex flex-wrap justify-between gap-x-6 gap-y-2 py-4">
        <p>Argusboard: a leaderboard for rubric-graded science benchmarks.</p>
        <p className="flex gap-4">
          <Link href="/method">How scores are made</Link>
          <Link href="/decisions">Decisions</Link>
          <a href="/api/v1/openapi.json" className="link">
            API
          </a>
        </p>
      </div>
    </footer>
  );
}

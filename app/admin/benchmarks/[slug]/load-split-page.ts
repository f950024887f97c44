import { loadPage } from "@/app/_web/load-page";
import type { Tab } from "@/components/ui/tabs";
import {
  getBenchmarkSettings,
  type BenchmarkSettings,
} from "@/lib/operations/benchmarks/get-benchmark-settings";

export interface SplitPageProps<Query> {
  params: Promise<{ slug: string }>;
  searchParams: Promise<Query & { split?: string }>;
}

interface SplitPage {
  settings: BenchmarkSettings;
  split: string;
  /** This page on this split, for links to add to. */
  here: string;
  splitTabs: Tab[];
}

/** For the pages that work on one split at a time: the one asked for, or else the first. */
export async function loadSplitPage(page: string, props: SplitPageProps<unknown>): Promise<SplitPage> {
  const { slug } = await props.params;
  const settings = await loadPage((ctx) => getBenchmarkSettings(ctx, slug));
  const split = String((await props.searchParams).split ?? settings.splits[0]?.name);
  const on = (name: string): string => `/admin/benchmarks/${slug}/${page}?split=${name}`;
  const splitTabs = settings.splits.map(({ name }) => ({
    href: on(name),
    label: name,
    current: name === split,
  }));
  return { settings, split, here: on(split), splitTabs };
}

export interface Destination {
  href: string;
  label: string;
  /** Other paths under which it counts as the current one. */
  also?: string[];
}

/** The destination with the longest path that holds `pathname`. */
export function currentDestination(destinations: Destination[], pathname: string): Destination | undefined {
  return destinations
    .flatMap((destination) =>
      [destination.href, ...(destination.also ?? [])].map((path) => ({ destination, path })),
    )
    .filter(({ path }) => pathname === path || pathname.startsWith(`${path}/`))
    .sort((a, b) => b.path.length - a.path.length)[0]?.destination;
}

import type { Row } from "@/lib/core/csv";
import type { Contest } from "@/lib/core/suites/contest";
import type { SuiteView } from "@/lib/core/suites/suite-view";

/** The columns that a suite adds to its board's export; none for another kind. */
export function suiteColumns(contests: Contest[]): string[] {
  return [
    ...contests.flatMap(({ id, marks }) => [`${id} / ${marks}`, `${id} medal`, `${id} hold-out`]),
    ...new Set(contests.map(({ subject }) => `${subject} score`)),
  ];
}

export function suiteRow({ contests = [], subjects = [] }: SuiteView): Row {
  return Object.fromEntries([
    ...contests.flatMap(({ id, marks, points, medal, hold_out }) => [
      [`${id} / ${marks}`, points],
      [`${id} medal`, medal],
      [`${id} hold-out`, hold_out],
    ]),
    ...subjects.map(({ subject, score }) => [`${subject} score`, score]),
  ]);
}

/** What preflight asks. None of it comes from a benchmark. The simulator knows these questions too. */
export const PROBES = {
  greeting: "This is a connection check. Reply with the single word: ready",
  count:
    "This is a connection check. Write the numbers from 1 to 200, separated by commas, and nothing else.",
  remember: "This is a connection check. Remember this code: ",
  recall: "This is a connection check. Which code did I ask you to remember? Reply with its digits only.",
  read: "This is a connection check. Which digits does the image show? Reply with the digits only.",
} as const;

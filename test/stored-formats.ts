// What people may have kept, or have in their browsers. These must open in every later release.

export const LINKS_1 = [
  [
    "1.PY07DoAgEESvYqa28NN5FhsIG2KCSGCJBsLdXSzsZl7yZipCLsURNujsdMIIpoelLrufh2n30yBJcMyOErYKMrYH3FEF4YkVf33troqWfnvutkygjTgv00_IHIz2Ag.zq6k3d",
    {
      puzzle: "bulbs",
      text: "2\n1 0\n0 2\n",
      rules: { edges: "wrap", states: "3", target: "2\n1 1\n0 0\n" },
      mode: "edit",
    },
  ],
  [
    "1.FY07DsMgEESvEk0NRSKl4Qw-AIUbFDYOyvKxAcmy5bt7KefzZk6UfhxMMGD3Jyg02puo5-M9p8laO81J3K0zVZgTPrglJ8dSwaUQsx8s7YVdGMVI7Ze9WN_cN7126sIpuEXiOoYjcas6JC3EZxzWRgXmdd0.46h8vt",
    {
      puzzle: "lake",
      text: "1 5\nLXXXL\n",
      rules: { diagonal: "" },
      mode: "explain",
      method: "four-queues",
      against: "melts-in-place",
      step: 2,
    },
  ],
  [
    "1.q1YqKK2qyklVslJKSizKU9JRKkmtKAHyjBQMY_KMFIAUiAEULyrNSS1WsqpWKi5JLAKr0DFSqtVRys1PAekuyEmsVKoFAA.kmrgjo",
    { puzzle: "barn", text: "2 1\n2 2 1 1\n", rules: { start: "2,2" }, mode: "play" },
  ],
] as const;

export const DOCUMENT_1 = {
  version: 1,
  boards: [
    { text: "2\n1 1\n1 1\n", rules: {} },
    { text: "2\n1 0\n0 2\n", rules: { edges: "wrap", states: "3", target: "2\n1 1\n0 0\n" } },
  ],
  revisions: [
    { cause: "link", board: 1, moves: [] },
    { cause: "paste", board: 0, moves: [] },
    { cause: "lesson", board: 0, moves: [], method: "algebra" },
    { cause: "game", board: 0, moves: [3], method: "algebra" },
    { cause: "game", board: 0, moves: [3, 0], method: "algebra" },
  ],
  at: 3,
  draft: "3\n1 0",
};

export const SETTINGS_1 = {
  puzzle: "bulbs",
  mode: "play",
  code: "java",
  language: "en",
  theme: "dark",
  sizes: { bulbs: 7 },
  difficulty: 2,
  isBare: true,
};

/** Solve's items in localStorage. They need a browser, so web/solve/page.test.ts opens them. */
export const DRAFTS_1 = {
  "gridglow-solve-1/problem": "2138",
  "gridglow-solve-1/language": "java",
  "gridglow-solve-1/draft/2138/java": "// 초안",
  "gridglow-solve-1/solved/1080": "true",
};

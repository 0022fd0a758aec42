// Fills in the defaults of the rows and picks those that were asked for.
import { groups } from "./rows.mjs";

function complete(row, group) {
  const [workload, ...sizes] = row.input ?? [row.puzzle];
  const puzzle = workload.split("-")[0];
  return {
    name: [workload, ...sizes.map((size) => size.toLocaleString("en")), ...(row.options ?? [])].join(" "),
    group: group.name,
    optIn: group.optIn,
    puzzle,
    command: ["solve", puzzle],
    options: [],
    cpp: true,
    peers: !row.command && !row.options,
    exits: [0],
    runs: group.runs ?? 3,
    target: {},
    ...row,
  };
}

/** `only` is matched against "group/name". A row brings along the one that it is compared with. */
export function select({ only, all }) {
  const rows = groups.flatMap((group) => group.rows.map((row) => complete(row, group)));
  // A slow group must be named: "lake" alone should not write a gigabyte.
  const allowed = (row) => !row.optIn || all || only?.source.includes(row.group);
  const chosen = new Set(rows.filter((row) => allowed(row) && (!only || only.test(`${row.group}/${row.name}`))));
  for (const row of chosen) {
    if (!row.versus) continue;
    const other = rows.slice(0, rows.indexOf(row)).find(({ name }) => name === row.versus);
    if (!other) throw new Error(`"${row.name}" is compared with "${row.versus}", which is not an earlier row`);
    chosen.add(other);
  }
  return rows.filter((row) => chosen.has(row));
}

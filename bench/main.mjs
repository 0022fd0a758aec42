// `npm run bench`. Exits 1 on a wrong answer, a failed run or a surviving mutant. A missed time or memory is only
// reported: it may be the machine.
import { measure } from "./measure.mjs";
import { measureMutants } from "./mutation/measure.mjs";
import { readOptions, USAGE } from "./options.mjs";
import { heading, preamble, summary, tableRow } from "./report.mjs";
import { select } from "./select.mjs";
import { measureSite } from "./site.mjs";

async function benchmark(rows, options) {
  console.log(preamble(options));
  const results = [];
  for (const row of rows) {
    if (row.group !== results.at(-1)?.row.group) console.log(heading(row));
    const result = await (row.set
      ? measureMutants(row)
      : row.source
        ? measureSite(row, options)
        : measure(row, options));
    result.versus = results.find((earlier) => earlier.row.name === row.versus);
    results.push(result);
    console.log(tableRow(result));
  }
  console.log(summary(results));
  for (const { row, problems } of results)
    for (const problem of problems) {
      console.error(`${row.name}: ${problem}`);
      process.exitCode = 1;
    }
}

let options;
let rows;
try {
  options = readOptions();
  rows = select(options);
  if (rows.length === 0) throw new Error("no row matches --only");
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exit(2);
}

if (options.help) console.log(USAGE);
else if (options.list) console.log(rows.map((row) => `${row.group}/${row.name}`).join("\n"));
else await benchmark(rows, options);

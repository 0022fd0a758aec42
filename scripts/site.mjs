// `npm run site` writes the site into site/ and serves it. The port is fixed, since a browser keeps drafts by port.
import { spawnSync } from "node:child_process";
import { serve } from "./serve.mjs";

const port = Number(process.env.PORT ?? 8197);
const { status } = spawnSync(process.execPath, ["dist/gridglow.cjs", "site", "site"], { stdio: "inherit" });
if (status !== 0) process.exit(status ?? 1);
try {
  console.log(`\n${(await serve("site", port)).url}`);
} catch (error) {
  console.error(`${error.message}\nSet PORT to serve on another port.`);
  process.exit(2);
}

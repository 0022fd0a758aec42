// The site's script: the page's, with Solve.
import { loadPlayable } from "../playable.js";
import { serveJobs } from "../worker.js";

const ready = loadPlayable();
if (typeof document === "undefined") serveJobs(ready);
else void ready.then(async () => (await import("../app.js")).startApp(await (await import("./mode.js")).solveMode()));

import { serveJobs } from "./jobs.js";

// One script is both the page and its worker, so that the solvers are in the file once.
if (typeof document === "undefined") serveJobs();
else void import("./app.js").then(({ startApp }) => startApp());

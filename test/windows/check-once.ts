// Checks the source that it is given on part of the suite. A whole check takes minutes under Wine.
import { reportOn } from "../judge/checked.js";

const [puzzle, path] = process.argv.slice(2);
reportOn({ puzzle, path }, { seconds: 60, searchSeconds: 0, isThinned: true }).then((report) =>
  console.log(JSON.stringify(report)),
);

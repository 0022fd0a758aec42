// What the build and the command have written into the site's page.
import type { Manifest } from "../../judge/browser/languages.js";

function jsonIn<Value>(id: string): Value {
  return JSON.parse(document.getElementById(id)?.textContent ?? "{}");
}

/** The scripts of the judge's worker and of a sandbox's, and the document of a sandbox's frame. */
export const { judgeScript, sandboxScript, frameDocument } =
  jsonIn<Record<"judgeScript" | "sandboxScript" | "frameDocument", string>>("scripts");

export const { manifest = {} } = jsonIn<{ manifest?: Manifest }>("preset");

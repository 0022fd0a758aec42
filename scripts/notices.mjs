import { readFileSync } from "node:fs";

/** A comment with the notices that bundled packages' licences ask to travel with their code. */
export function notices(metafile) {
  const packages = Object.keys(metafile.inputs).map((path) => path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1]);
  const texts = [...new Set(packages.filter(Boolean))].map(
    (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`,
  );
  return texts.length === 0 ? "" : `/*! Bundled packages:\n\n${texts.join("\n")}*/\n`;
}

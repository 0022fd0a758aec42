import { readdirSync, readFileSync } from "node:fs";

function licenceOf(folder) {
  return readFileSync(`${folder}/${readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))}`, "utf8");
}

/** A comment with the notices that bundled packages' licences ask to travel with their code. */
export function notices(metafile) {
  const packages = Object.keys(metafile.inputs).map((path) => path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1]);
  const texts = [...new Set(packages.filter(Boolean))].map((name) => `${name}\n\n${licenceOf(`node_modules/${name}`)}`);
  return texts.length === 0 ? "" : `/*! Bundled packages:\n\n${texts.join("\n")}*/\n`;
}

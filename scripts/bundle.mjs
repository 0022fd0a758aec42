import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";

function licenceOf(folder) {
  return readFileSync(`${folder}/${readdirSync(folder).find((name) => /^licen[cs]e/i.test(name))}`, "utf8");
}

/** A comment with the notices that bundled packages' licences ask to travel with their code. */
function notices(metafile) {
  const packages = Object.keys(metafile.inputs).map((path) => path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1]);
  const texts = [...new Set(packages.filter(Boolean))].map((name) => `${name}\n\n${licenceOf(`node_modules/${name}`)}`);
  return texts.length === 0 ? "" : `/*! Bundled packages:\n\n${texts.join("\n")}*/\n`;
}

/** A source and all that it imports as one minified text, with its notices. */
export async function bundled(source, options) {
  const settings = { entryPoints: [source], bundle: true, minify: true, write: false, metafile: true };
  const { outputFiles, metafile } = await build({ ...settings, ...options });
  return outputFiles[0].text + notices(metafile);
}

// The page as one file. Its policy forbids every outside request, and every script but its own.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { notices } from "./notices.mjs";

async function bundled(source) {
  const { outputFiles, metafile } = await build({
    entryPoints: [source],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    // The page never loads these.
    external: ["*/judge-kit.js"],
    charset: "utf8",
    target: ["es2022", "safari16.4"],
  });
  return outputFiles[0].text + notices(metafile);
}

export async function buildPage() {
  const parts = { script: await bundled("src/web/main.tsx"), style: await bundled("src/web/style.css") };
  parts.hash = createHash("sha256").update(parts.script).digest("base64");
  const template = readFileSync("src/web/page.html", "utf8");
  writeFileSync(
    "dist/gridglow.html",
    template.replace(/\/\*(script|style|hash)\*\//g, (_, name) => parts[name]),
  );
}

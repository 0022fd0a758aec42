// The page as one file. Its policy forbids every outside request, and every script but its own.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { bundled } from "./bundle.mjs";

const FOR_BROWSERS = {
  // The page never loads these.
  external: ["*/judge-kit.js"],
  charset: "utf8",
  target: ["es2022", "safari16.4"],
};

export async function buildPage() {
  const parts = {
    script: await bundled("src/web/main.tsx", FOR_BROWSERS),
    style: await bundled("src/web/style.css", FOR_BROWSERS),
  };
  parts.hash = createHash("sha256").update(parts.script).digest("base64");
  const template = readFileSync("src/web/page.html", "utf8");
  writeFileSync(
    "dist/gridglow.html",
    template.replace(/\/\*(script|style|hash)\*\//g, (_, name) => parts[name]),
  );
}

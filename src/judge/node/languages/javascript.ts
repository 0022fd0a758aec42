import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { NODE_ALLOWANCE } from "../../allowance.js";
import { CompileError } from "../../source.js";
import { maxStackKilobytes } from "../process/posix.js";
import { IS_WINDOWS } from "../workspace.js";
import type { Recipe, Toolchain } from "./toolchain.js";

/** The judge's 64 MB. Past the system's real stack Node dies with no message, and node.exe has 8 MB. */
function stackKilobytes(): number {
  return Math.min(65_536, (IS_WINDOWS ? 8192 : maxStackKilobytes()) - 512);
}

function onNode(file: string, original: string, home: string): Recipe[] {
  const text = original
    // Many solutions read /dev/stdin only on Linux, and elsewhere a file that only their author has.
    .replace(/\bprocess\.platform\b/g, '"linux"         ')
    // The copy runs in another folder, so the modules beside the original get full paths.
    .replace(/(\brequire\(|\bfrom\s+)(["'])(\.\.?\/.*?)\2/g, (_, lead: string, _quote, path: string) => {
      const full = resolve(home, path);
      return lead + JSON.stringify(lead.startsWith("from") ? pathToFileURL(full).href : full);
    });
  const files = { [file]: text };
  const command = [process.execPath, `--stack-size=${stackKilobytes()}`, file];
  // Node would read these certificates at each start, which can take longer than a small case.
  return [
    {
      files,
      compile: [process.execPath, "--check", file],
      launch: { command, files, env: { NODE_EXTRA_CA_CERTS: undefined } },
    },
  ];
}

/** TypeScript as CommonJS. Its types are dropped, not checked. */
async function withoutTypes(text: string): Promise<string> {
  const { transform } = await import("sucrase");
  try {
    return transform(text, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;
  } catch (error) {
    throw new CompileError(error instanceof Error ? error.message : String(error));
  }
}

export const JAVASCRIPT: Toolchain = {
  name: "JavaScript",
  ids: ["javascript", "node"],
  extensions: [".js", ".cjs", ".mjs"],
  dialect: "javascript",
  install: { win32: "winget install OpenJS.NodeJS.LTS", darwin: "brew install node", linux: "Node.js (nodejs.org)" },
  limits: NODE_ALLOWANCE,
  probe: "console.log(1)",
  recipes: ({ text, extension, home }) =>
    onNode(`main${JAVASCRIPT.extensions.includes(extension) ? extension : ".js"}`, text, home),
};

export const TYPESCRIPT: Toolchain = {
  ...JAVASCRIPT,
  name: "TypeScript",
  ids: ["typescript"],
  extensions: [".ts"],
  dialect: undefined,
  recipes: async ({ text, home }) => onNode("main.cjs", await withoutTypes(text), home),
};

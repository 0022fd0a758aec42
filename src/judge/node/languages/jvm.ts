import { allowance } from "../../allowance.js";
import type { Toolchain } from "./toolchain.js";

const COMMENTS_AND_LITERALS =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'(?:\\.|[^'\\\n])*'/g;
const JAVA_LANDMARKS =
  /[{}]|\b(public\s+(?:(?:final|abstract)\s+)*)?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)|\bvoid\s+main\s*\(/gu;

/** The file name that javac insists on, and the class whose `main` to run. */
export function javaMainClass(text: string): { file: string; mainClass: string } {
  const code = text.replace(COMMENTS_AND_LITERALS, " ");
  let [depth, outer, publicClass] = [0, "Main", "Main"];
  const withMain: string[] = [];
  for (const [landmark, isPublic, name] of code.matchAll(JAVA_LANDMARKS)) {
    if (landmark === "{" || landmark === "}") depth += landmark === "{" ? 1 : -1;
    else if (name === undefined) withMain.push(outer);
    else if (depth === 0) [outer, publicClass] = [name, isPublic ? name : publicClass];
  }
  const main = withMain.find((name) => name === publicClass) ?? withMain[0] ?? publicClass;
  const packageName = /^\s*package\s+([^;]+);/m.exec(code)?.[1].replace(/\s/g, "");
  return { file: `${publicClass}.java`, mainClass: packageName ? `${packageName}.${main}` : main };
}

/** Since Java 19 the console has encodings of its own, which on Windows would garble Hangul. */
const UTF_8 = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
/** The judge's flags, plus UTF-8 for the console, and a last one so that no temporary file is left. */
export const JAVA = [
  "java",
  "-Xms1024m",
  "-Xmx1920m",
  "-Xss512m",
  ...UTF_8,
  "-XX:+UseSerialGC",
  "-DONLINE_JUDGE=1",
  "-DBOJ=1",
  "-XX:-UsePerfData",
];
export const JAVAC = [
  "javac",
  "-J-XX:-UsePerfData",
  "-J-XX:TieredStopAtLevel=1",
  ...UTF_8.map((flag) => `-J${flag}`),
  "-encoding",
  "UTF-8",
  "-d",
  ".",
];

const JDK = {
  win32: "winget install EclipseAdoptium.Temurin.21.JDK",
  darwin: "brew install --cask temurin",
  linux: "sudo apt install default-jdk-headless",
};

export const JVM: readonly Toolchain[] = [
  {
    name: "Java",
    ids: ["java"],
    extensions: [".java"],
    dialect: "java",
    install: JDK,
    limits: allowance([2, 1], [2, 16]),
    probe: "class Main { public static void main(String[] args) { System.out.print(1); } }",
    recipes({ text }, { at }) {
      const { file, mainClass } = javaMainClass(text);
      const launch = { command: [...JAVA, "-cp", at("."), mainClass], onJvm: [at("."), mainClass] };
      return [{ files: { [file]: text }, compile: [...JAVAC, file], launch }];
    },
  },
  {
    name: "Kotlin",
    ids: ["kotlin"],
    extensions: [".kt"],
    install: {
      win32: `${JDK.win32}; kotlinc (kotlinlang.org)`,
      darwin: "brew install kotlin",
      linux: "sudo snap install --classic kotlin",
    },
    limits: allowance([2, 1], [2, 16]),
    probe: "fun main() { print(1) }",
    recipes: ({ text }, { at }) => [
      {
        files: { "Main.kt": text },
        compile: ["kotlinc", "Main.kt", "-include-runtime", "-d", "main.jar"],
        launch: { command: [...JAVA, "-jar", at("main.jar")], onJvm: [at("main.jar"), ""] },
      },
    ],
  },
];

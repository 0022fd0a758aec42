// Languages that compile to a program of the system's own.
import { isAbsolute } from "node:path";
import { clamp } from "../../../core/index.js";
import { allowance } from "../../allowance.js";
import type { Limits } from "../../runner.js";
import ALL_HEADERS from "../../stdc++.inc";
import { IS_WINDOWS } from "../workspace.js";
import type { Toolchain } from "./toolchain.js";

const PROGRAM = IS_WINDOWS ? "program.exe" : "program";
const GCC = { win32: "winget install BrechtSanders.WinLibs.POSIX.UCRT", darwin: "xcode-select --install" };

/**
 * On Windows and macOS a program's stack is fixed when it is linked. Its use cannot be watched there, so it is made a
 * little smaller than the memory limit, so that Windows calls endless recursion an overflow.
 * An ARM Mac allows 512 MB at most.
 */
export function stackFlags({ megabytes }: Limits, platform = process.platform): string[] {
  const bytes = clamp(megabytes - 16, 64, 512) * 2 ** 20;
  if (platform === "darwin") return [`-Wl,-stack_size,0x${bytes.toString(16)}`];
  return platform === "win32" ? [`-Wl,--stack,${bytes}`] : [];
}

/** What the judge's GCC only warned of, or its C library had, and another compiler would refuse. */
function leniencies(compiler: string): string[] {
  const oldC = ["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types"];
  return [
    ...(compiler === "gcc" ? oldC.map((warning) => `-Wno-error=${warning}`) : []),
    ...(process.platform === "darwin" ? ["-Wno-c++11-narrowing"] : []),
    ...(IS_WINDOWS ? ["getchar", "putchar", "fread", "fwrite"].map((name) => `-D${name}_unlocked=${name}`) : []),
  ];
}

/** One recipe for each standard. The judge links statically, which needs libraries that a Mac and some Linuxes lack. */
function byGcc(compiler: string, file: string, library: string, standards: string[]): Toolchain["recipes"] {
  return async ({ text, home }, { limits, at, ask }) => {
    const isInstalled = async (name: string): Promise<boolean> =>
      isAbsolute((await ask([compiler, `-print-file-name=${name}`])) ?? "");
    const isStatic =
      IS_WINDOWS || (process.platform === "linux" && (await isInstalled(library)) && (await isInstalled("libm.a")));
    const flags = [
      "-O2",
      "-DONLINE_JUDGE",
      "-DBOJ",
      ...(isStatic ? ["-static"] : []),
      ...stackFlags(limits),
      ...leniencies(compiler),
    ];
    return standards.map((standard) => ({
      files: { [file]: text, "fallback/bits/stdc++.h": ALL_HEADERS },
      compile: [
        compiler,
        `-std=${standard}`,
        ...flags,
        "-iquote",
        home,
        "-idirafter",
        "fallback",
        "-o",
        PROGRAM,
        file,
        "-lm",
      ],
      launch: { command: [at(PROGRAM)] },
    }));
  };
}

/** By the names that they had as drafts, which old compilers and new ones both know. */
const CPP_STANDARDS = { 14: "gnu++14", 17: "gnu++1z", 20: "gnu++2a", 23: "gnu++2b" };

/** The judge offered several standards, and a program may be right under only one of them. */
const CPP: Toolchain = {
  name: "C++",
  ids: ["c++", "cpp"],
  extensions: [".cpp", ".cc", ".cxx", ".c++"],
  dialect: "cpp",
  install: { ...GCC, linux: "sudo apt install g++" },
  limits: (base) => base,
  probe: "#include <iostream>\nint main() { std::cout << 1; }",
  recipes: byGcc("g++", "main.cpp", "libstdc++.a", [CPP_STANDARDS[20], CPP_STANDARDS[17], CPP_STANDARDS[14]]),
};

export const NATIVE: readonly Toolchain[] = [
  {
    name: "C",
    ids: ["c"],
    extensions: [".c"],
    dialect: "c",
    install: { ...GCC, linux: "sudo apt install gcc" },
    limits: (base) => base,
    probe: '#include <stdio.h>\nint main() { puts("1"); return 0; }',
    recipes: byGcc("gcc", "main.c", "libc.a", ["gnu11"]),
  },
  CPP,
  ...Object.entries(CPP_STANDARDS).map(([year, standard]) => ({
    ...CPP,
    name: `C++${year}`,
    ids: [`c++${year}`],
    extensions: [],
    recipes: byGcc("g++", "main.cpp", "libstdc++.a", [standard]),
  })),
  {
    name: "Rust",
    ids: ["rust"],
    extensions: [".rs"],
    install: {
      win32: "winget install Rustlang.Rustup; rustup default stable",
      darwin: "brew install rust",
      linux: "sudo apt install rustc (rustup: rustup default stable)",
    },
    limits: allowance([1, 0], [1, 16]),
    probe: 'fn main() { println!("1"); }',
    async recipes({ text }, { limits, at, ask }) {
      const isMicrosoft = IS_WINDOWS && (await ask(["rustc", "--print", "target-libdir"]))?.includes("msvc");
      const links = stackFlags(limits).map(
        (flag) => `-Clink-arg=${isMicrosoft ? flag.replace("-Wl,--stack,", "/STACK:") : flag}`,
      );
      const compile = ["rustc", "--edition", "2021", "-O", ...links, "-o", PROGRAM, "main.rs"];
      return [{ files: { "main.rs": text }, compile, launch: { command: [at(PROGRAM)] } }];
    },
  },
  {
    name: "Go",
    ids: ["go"],
    extensions: [".go"],
    install: { win32: "winget install GoLang.Go", darwin: "brew install go", linux: "sudo apt install golang-go" },
    limits: allowance([1, 2], [1, 512]),
    probe: 'package main\nimport "fmt"\nfunc main() { fmt.Println(1) }',
    recipes: ({ text }, { at }) => [
      {
        files: { "main.go": text },
        compile: ["go", "build", "-o", PROGRAM, "main.go"],
        launch: { command: [at(PROGRAM)] },
      },
    ],
  },
];

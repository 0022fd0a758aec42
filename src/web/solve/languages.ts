// The languages that the editor offers.
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import type { Extension } from "@codemirror/state";
import type { Text } from "../../core/index.js";
import { BROWSER_LANGUAGES, type BrowserDialect } from "../../judge/browser/languages.js";

export interface EditorLanguage {
  /** It is stored, so it may not be renamed. */
  readonly id: BrowserDialect | "java";
  readonly name: string;
  readonly file: string;
  readonly extensions: RegExp;
  readonly syntax: Extension;
  /** A program that does nothing yet, around a comment. */
  starter(comment: string): string;
}

export const STARTER_COMMENT: Text = {
  en: "Read the input, and print the answer.",
  ko: "입력을 읽고 답을 출력하세요.",
};

export const LANGUAGES: readonly EditorLanguage[] = [
  {
    id: "python",
    name: "Python",
    file: BROWSER_LANGUAGES.python.file,
    extensions: /\.py$/i,
    syntax: pythonLanguage,
    starter: (comment) => `from collections import deque

# ${comment}
`,
  },
  {
    id: "cpp",
    name: "C++",
    file: BROWSER_LANGUAGES.cpp.file,
    extensions: /\.(cpp|cc|cxx|c\+\+)$/i,
    syntax: cpp(),
    starter: (comment) => `#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int main() {
    // ${comment}
}
`,
  },
  {
    id: "c",
    name: "C",
    file: BROWSER_LANGUAGES.c.file,
    extensions: /\.c$/i,
    syntax: cpp(),
    starter: (comment) => `#include <stdio.h>

int main(void) {
    // ${comment}
    return 0;
}
`,
  },
  {
    id: "javascript",
    name: "JavaScript",
    file: BROWSER_LANGUAGES.javascript.file,
    extensions: /\.[cm]?js$/i,
    syntax: javascriptLanguage,
    starter: (comment) => `const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");

// ${comment}
`,
  },
  {
    id: "java",
    name: "Java",
    file: "Main.java",
    extensions: /\.java$/i,
    syntax: java(),
    starter: (comment) => `import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        // ${comment}
    }
}
`,
  },
];

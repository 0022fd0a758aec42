import { writeFileSync } from "node:fs";
import { delimiter } from "node:path";
import { allowance, PYTHON_ALLOWANCE } from "../../allowance.js";
import { IS_WINDOWS } from "../workspace.js";
import type { Toolchain } from "./toolchain.js";

/**
 * Before 3.11 each Python call takes native stack, of which Windows gives the main thread little. A new thread can have
 * more. The first frame of a traceback is this launcher's, and is left out.
 */
const ON_LARGE_STACK = `import sys, threading, traceback
status = [0]
def run():
    try:
        with open("main.py", encoding="utf-8") as file: code = compile(file.read(), "main.py", "exec")
        exec(code, {"__name__": "__main__", "__file__": "main.py"})
    except SystemExit as stop: status[0] = stop.code
    except BaseException as error:
        traceback.print_exception(type(error), error, error.__traceback__.tb_next)
        status[0] = 1
threading.stack_size(255 << 20)
thread = threading.Thread(target=run)
thread.start()
thread.join()
sys.exit(status[0])
`;

/** Fails under Python 2. The interpreter's own path spares each run a launcher or a shim. */
const WHERE_IS_IT = "import sys; sys.version_info[0] == 3 or sys.exit(1); sys.stdout.write(sys.executable)";

/** `launchers` are tried by running them: the Store's Python cannot be seen on the PATH, and its stand-in is no Python. */
function byInterpreter(...launchers: string[][]): Toolchain["recipes"] {
  return async ({ text: original, home }, { at, ask }) => {
    // A file, since a launcher may be a batch file, which would mangle the text of a program.
    writeFileSync(at("where.py"), WHERE_IS_IT);
    let python: string | undefined;
    for (const launcher of launchers) python ||= await ask([...launcher, "where.py"]);
    if (!python) return [];
    // The copy is UTF-8, whatever the original declared.
    const text = original.replace(/^((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[\w.-]+/, "$1utf-8");
    // The learner's folder goes last on the path, so that a queue.py in it does not hide the library's.
    const files = {
      "main.py": text,
      "path/sitecustomize.py": `import sys\nsys.path.append(${JSON.stringify(home)})\n`,
    };
    const launch = {
      command: [python, "-W", "ignore", ...(IS_WINDOWS ? ["-c", ON_LARGE_STACK] : ["main.py"])],
      env: { PYTHONPATH: [at("path"), process.env.PYTHONPATH ?? []].flat().join(delimiter) },
      files: { "main.py": text },
    };
    return [{ files, compile: [python, "-W", "ignore", "-m", "py_compile", "main.py"], launch }];
  };
}

export const PYTHON: Toolchain = {
  name: "Python 3",
  ids: ["python3", "python", "py"],
  extensions: [".py"],
  dialect: "python",
  install: {
    win32: "winget install Python.Python.3.13",
    darwin: "brew install python",
    linux: "sudo apt install python3",
  },
  limits: PYTHON_ALLOWANCE,
  probe: "print(1)",
  recipes: IS_WINDOWS
    ? byInterpreter(["python.exe"], ["py", "-3"], ["python"])
    : byInterpreter(["python3"], ["python"]),
};

export const PYPY: Toolchain = {
  ...PYTHON,
  name: "PyPy3",
  ids: ["pypy3", "pypy"],
  extensions: [],
  install: { win32: "PyPy3 (pypy.org)", darwin: "brew install pypy3", linux: "sudo apt install pypy3" },
  limits: allowance([3, 2], [2, 128]),
  recipes: byInterpreter(["pypy3"], ["pypy"]),
};

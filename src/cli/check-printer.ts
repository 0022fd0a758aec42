// Prints a check's report as it grows, and all of it at once on Ctrl-C.
import type { Report } from "../judge/report.js";
import { reportJson } from "./check-json.js";
import type { ReportContext } from "./check-lines.js";
import { searchLines, verdictLines } from "./check-report.js";
import { EXIT } from "./exit.js";
import { printJson } from "./json.js";
import { printLines, tell } from "./output.js";
import { clearProgress } from "./progress.js";
import { writeAtomically } from "./write-file.js";

export class ReportPrinter {
  readonly #context: ReportContext;
  readonly #file: string | undefined;
  readonly #isJson: boolean;
  /** How many findings were printed with the verdict; undefined until then. */
  #shown: number | undefined;
  #onInterrupt = (): void => {};

  constructor(context: ReportContext, file: string | undefined, isJson: boolean) {
    this.#context = context;
    this.#file = file;
    this.#isJson = isJson;
  }

  /** From here on the verdict stands, so Ctrl-C only cuts the search short. */
  watch(current: () => Report): void {
    this.#onInterrupt = () => {
      this.finish(current());
      tell({ en: "The search for causes was stopped.", ko: "원인 찾기를 중단했습니다." });
      process.exit();
    };
    process.on("SIGINT", this.#onInterrupt);
  }

  printVerdict(report: Report): void {
    const { verdict, failure, findings } = report;
    const { savedTo } = this.#context;
    clearProgress();
    this.#shown = findings.length;
    if (failure) process.exitCode = verdict === "too-busy" ? EXIT.unproven : EXIT.faultFound;
    if (failure && savedTo !== undefined) writeAtomically(savedTo, failure.smallest.input);
    if (!this.#isJson) printLines(verdictLines(report, this.#context));
  }

  finish(report: Report): void {
    process.off("SIGINT", this.#onInterrupt);
    if (this.#shown === undefined) this.printVerdict(report);
    clearProgress();
    const lines = this.#isJson ? [] : searchLines(report, this.#shown ?? 0, this.#context);
    if (this.#isJson) printJson(reportJson(this.#file, report));
    else if (lines.length > 0) printLines(lines);
  }
}

// The page that `check -o` and `trace -o` write.
import { effect, useSignal } from "@preact/signals";
import { type JSX, render } from "preact";
import { Button } from "../controls.js";
import { language, say } from "../reader.js";
import { WORDS } from "../words.js";
import { ClassView } from "./class-view.js";
import { Findings } from "./findings.js";
import { Listing } from "./listing.js";
import type { ProgramPreset, ReportPreset } from "./preset.js";
import { ReplayView } from "./replay-view.js";
import { REPORT_WORDS } from "./words.js";

function Program({ source, report, replay }: ProgramPreset): JSX.Element {
  const blamed = report?.findings.flatMap(({ lines }) => lines) ?? [];
  return (
    <main class="report">
      {report && <Findings report={report} source={source} />}
      {replay ? (
        <ReplayView preset={replay} blamed={blamed} title={report && REPORT_WORDS.replay} />
      ) : (
        source && (
          <div class="replay">
            <div class="panel">
              <Listing {...source} blamed={blamed} />
            </div>
          </div>
        )
      )}
    </main>
  );
}

function ReportPage({ title, programs, ...single }: ReportPreset): JSX.Element {
  const chosen = useSignal(0);
  const choose = (index: number): void => {
    chosen.value = index;
    requestAnimationFrame(() => document.querySelector(".chosen-file")?.scrollIntoView({ block: "start" }));
  };
  return (
    <>
      <header>
        <h1>{title ? `gridglow: ${say(title)}` : "gridglow"}</h1>
        <span class="settings">
          <Button
            label={WORDS.otherLanguage}
            onClick={() => (language.value = language.value === "en" ? "ko" : "en")}
          />
        </span>
      </header>
      {programs && <ClassView rows={programs.map(({ row }) => row)} chosen={chosen.value} onChoose={choose} />}
      {programs && <h2 class="chosen-file">{programs[chosen.value]?.row.name}</h2>}
      <Program key={chosen.value} {...(programs?.[chosen.value] ?? single)} />
    </>
  );
}

const preset: ReportPreset = JSON.parse(document.getElementById("preset")?.textContent ?? "{}");
language.value = preset.language ?? language.value;
effect(() => {
  document.documentElement.lang = language.value;
  if (preset.title) document.title = `gridglow: ${say(preset.title)}`;
});
render(<ReportPage {...preset} />, document.getElementById("app") ?? document.body);

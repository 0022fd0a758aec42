// A program's run in the lessons' player, beside its source.
import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Cell, type Text, toText } from "../../core/index.js";
import { positionText } from "../../trace/captions.js";
import { POSITIONS, type Position } from "../../trace/grid-forms.js";
import { type Corrections, type Layout, layoutOf } from "../../trace/layout.js";
import { Replay, type ReplayOptions } from "../../trace/replay.js";
import { useBox } from "../board/box.js";
import { useCamera } from "../board/camera.js";
import { Legend } from "../board/legend.js";
import { Segments, Select } from "../controls.js";
import { Player, Queues } from "../explain/player.js";
import { say } from "../reader.js";
import { Listing } from "./listing.js";
import type { ReplayPreset } from "./preset.js";
import { REPORT_WORDS } from "./words.js";

const BOARDS_ACROSS = 2;
/** Of the window's height, the words around one row of boards take about this many pixels. */
const WORDS_HEIGHT = 70;

function positionName({ offset: [down, across], isSwapped }: Position): Text {
  const index = (name: string, offset: number): string => (offset === 0 ? `[${name}]` : `[${name} + 1]`);
  const indices = (row: string, column: string): string =>
    isSwapped ? index(column, across) + index(row, down) : index(row, down) + index(column, across);
  return { en: `${indices("row", "column")}, from 0`, ko: `${indices("행", "열")} (0부터 셈)` };
}

interface PlacesProps {
  /** As it was found, so that a hidden variable stays in the list. */
  readonly found: Layout;
  readonly corrections: Corrections;
  readonly onChange: (corrections: Corrections) => void;
}

function Places({ found, corrections, onChange }: PlacesProps): JSX.Element {
  const variables = new Map([...found.grids, ...found.queues].map(({ variable, placement }) => [variable, placement]));
  const choices = POSITIONS.map((position): [string, Text] => [positionText(position), positionName(position)]);
  return (
    <details>
      <summary>{say(REPORT_WORDS.places)}</summary>
      {[...variables].map(([variable, placement]) => {
        const place = Object.hasOwn(corrections, variable) ? corrections[variable] : placement;
        return (
          <Select
            key={variable}
            label={toText(variable)}
            value={place === "off" ? place : positionText(place)}
            choices={[...choices, ["off", REPORT_WORDS.hidden]]}
            onChange={(value) =>
              onChange({
                ...corrections,
                [variable]: POSITIONS.find((position) => positionText(position) === value) ?? "off",
              })
            }
          />
        );
      })}
    </details>
  );
}

interface Props {
  readonly preset: ReplayPreset;
  readonly blamed: readonly number[];
  readonly title?: Text;
}

export function ReplayView({ preset, blamed, title }: Props): JSX.Element {
  const { run } = preset;
  const step = useSignal(preset.step);
  const build = (
    corrections: Corrections,
    options: ReplayOptions,
    layout = layoutOf(run.trace, run.truth, corrections),
  ) => ({
    corrections,
    options,
    layout,
    replay: new Replay(run, layout, options),
  });
  const first = useMemo(() => build(preset.corrections, preset.options), []);
  const shown = useSignal(first);
  const { corrections, options, layout, replay } = shown.value;
  const change = (next: typeof first): void =>
    batch(() => {
      step.value = next.replay.stepAt(replay.traceSteps[step.value]);
      shown.value = next;
    });
  const choose = (cell: Cell): void =>
    change(
      build(corrections, { ...options, chosen: String(cell) === String(options.chosen) ? undefined : cell }, layout),
    );

  const [boards, { width, height }] = useBox(Math.min(replay.trackCount, BOARDS_ACROSS));
  const rows = Math.ceil(replay.trackCount / BOARDS_ACROSS);
  const camera = useCamera(replay.shape, { width, height: Math.max(120, height / rows - WORDS_HEIGHT) });
  const slide = replay.at(step.value, camera.view);
  const { picture } = slide.frames[0];
  const { queues = [], remarks = [], line } = slide.program ?? {};
  return (
    <div class="replay">
      {title && <h2 class="verdict">{say(title)}</h2>}
      <div class="board-area">
        <Player playback={replay} {...{ step, slide, camera, boards }} onTap={choose} />
        <Legend styles={replay.legend} shown={{ picture, camera }} />
        <p class="quiet">{say(run.ending)}</p>
      </div>
      <div class="panel">
        <Listing {...run.source} present={line} blamed={blamed} />
        <section>
          <Segments
            label={REPORT_WORDS.stepBy}
            value={options.by}
            choices={[
              ["change", REPORT_WORDS.change],
              ["line", REPORT_WORDS.line],
            ]}
            onChange={(by) => change(build(corrections, { ...options, by }, layout))}
          />
          <Queues {...{ queues, picture, camera }} />
          {remarks
            .filter((remark) => remark !== run.ending)
            .map((remark, at) => (
              <p key={at} class="remark">
                {say(remark)}
              </p>
            ))}
          {options.chosen === undefined && layout.grids.length > 0 && (
            <p class="quiet">{say(REPORT_WORDS.chooseCell)}</p>
          )}
        </section>
        <section>
          <details>
            <summary>{say(REPORT_WORDS.input)}</summary>
            <pre>{run.input}</pre>
          </details>
          <Places found={first.layout} corrections={corrections} onChange={(next) => change(build(next, options))} />
        </section>
      </div>
    </div>
  );
}

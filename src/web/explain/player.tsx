// Scrubs, steps and plays slides.

import { type Signal, useSignal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { type Cell, clamp } from "../../core/index.js";
import type { LessonFrame, Picture, Queue, Slide } from "../../draw/frame.js";
import { countersText, queueText, stepText } from "../../draw/labels.js";
import { keyStepFrom, type Slides } from "../../lesson/slides.js";
import { Board } from "../board/board.js";
import type { Camera } from "../board/camera.js";
import { Swatch } from "../board/legend.js";
import { Button, Zoom } from "../controls.js";
import { isEmbedded, language, say } from "../reader.js";
import { WORDS } from "../words.js";

const MAX_TICKS = 40;
const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

export function Queues({
  queues,
  picture,
  camera,
}: {
  queues: readonly Queue[];
  picture: Picture;
  camera: Camera;
}): JSX.Element {
  return (
    <ul class="queues">
      {queues.map((queue) => (
        <li key={queue.style.name.en}>
          <Swatch style={queue.style} shown={{ picture, camera }} />
          {queueText(queue, language.value)}
        </li>
      ))}
    </ul>
  );
}

function Numbers({
  frame: { counters, queues, picture },
  camera,
}: {
  frame: LessonFrame;
  camera: Camera;
}): JSX.Element {
  return (
    <>
      <p class="counters">{countersText(counters, language.value).join(" · ")}</p>
      <Queues {...{ queues, picture, camera }} />
    </>
  );
}

interface Props {
  readonly playback: Slides;
  /** Counted from 0. The player moves it. */
  readonly step: Signal<number>;
  /** That step's slide, in the camera's view. */
  readonly slide: Slide;
  readonly camera: Camera;
  /** For a second board of another shape. */
  readonly secondCamera?: Camera;
  /** For the element that holds the boards. */
  readonly boards: RefObject<HTMLDivElement | null>;
  readonly onTap?: (cell: Cell) => void;
}

export function Player({ playback, step, slide, camera, secondCamera, boards, onTap }: Props): JSX.Element {
  const isPlaying = useSignal(false);
  const [at, last] = [slide.number - 1, playback.length - 1];

  const go = (to: number): void => {
    isPlaying.value = false;
    step.value = clamp(to, 0, last);
  };
  const togglePlay = (): void => {
    if (at === last) step.value = 0;
    isPlaying.value = !isPlaying.value;
  };
  useEffect(() => {
    if (at === last) isPlaying.value = false;
    if (!isPlaying.value) return undefined;
    // A whole lesson plays in about 30 s, and a slow one lingers on its key steps.
    const delay = clamp(30_000 / playback.length, 16, 1500);
    const timer = setTimeout(() => step.value++, slide.isKey && delay > 500 ? 2 * delay : delay);
    return () => clearTimeout(timer);
  }, [at, isPlaying.value]);

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const by = STEP_KEYS[event.key];
      const hasOwnKeys =
        event.target instanceof Element && event.target.matches("input, select, textarea, [contenteditable]");
      if (by === undefined || hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      go(Math.min(step.value, last) + by);
    };
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, [playback]);

  const { partsAt, keySteps } = playback;
  return (
    <>
      <div class="boards" ref={boards}>
        {slide.frames.map((frame, index) => (
          <figure key={index}>
            {(playback.trackCount > 1 || isEmbedded) && (
              <figcaption class={frame.isMistake ? "wrong" : undefined}>{say(frame.title)}</figcaption>
            )}
            <Board
              picture={frame.picture}
              camera={index > 0 ? (secondCamera ?? camera) : camera}
              label={say(frame.title)}
              onTap={onTap}
            />
            {slide.program && <p class="quiet">{say(frame.caption)}</p>}
          </figure>
        ))}
      </div>
      <div class="transport">
        <span class="row">
          <Button
            icon="previousKey"
            label={WORDS.previousKey}
            isOff={at === 0}
            onClick={() => go(keyStepFrom(playback, at, -1))}
          />
          <Button icon="back" label={WORDS.back} isOff={at === 0} onClick={() => go(at - 1)} />
          <Button
            icon={isPlaying.value ? "pause" : "play"}
            label={isPlaying.value ? WORDS.pause : WORDS.run}
            isMain
            onClick={togglePlay}
          />
          <Button icon="forward" label={WORDS.forward} isOff={at === last} onClick={() => go(at + 1)} />
          <Button
            icon="nextKey"
            label={WORDS.nextKey}
            isOff={at === last}
            onClick={() => go(keyStepFrom(playback, at, 1))}
          />
        </span>
        <span class="scrubber">
          <input
            type="range"
            min={0}
            max={last}
            value={at}
            aria-label={say(WORDS.step)}
            aria-valuetext={stepText(slide, language.value)}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
          <span class="ticks" aria-hidden="true">
            {(keySteps.length <= MAX_TICKS ? keySteps : [partsAt ?? 0]).map((key) => (
              <i
                key={key}
                class={key === partsAt ? "wrong" : undefined}
                style={{ left: `${(100 * key) / Math.max(last, 1)}%` }}
              />
            ))}
          </span>
        </span>
        <Zoom camera={camera} />
        {partsAt !== undefined && <Button label={WORDS.toParting} onClick={() => go(partsAt)} />}
      </div>
      <p class={`step ${slide.note ? "wrong" : ""}`}>{stepText(slide, language.value)}</p>
      <div class="captions">
        {(slide.program ? [] : slide.frames).map((frame, index) => (
          <div key={index}>
            <p class="caption" aria-live={isPlaying.value && playback.length > 60 ? "off" : "polite"}>
              {say(frame.caption)}
            </p>
            <Numbers frame={frame} camera={camera} />
          </div>
        ))}
      </div>
    </>
  );
}

// Scrubs, steps and plays slides.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { LessonFrame } from "../core/frame.js";
import type { Slides } from "../core/teach/slides.js";
import { countersText, queueText, stepText } from "../render/labels.js";
import { Board } from "./board.js";
import { clamp, useCamera } from "./camera.js";
import { Button, Swatch, useBox, Zoom } from "./controls.js";
import { isEmbedded, language, say, step } from "./state.js";
import { WORDS } from "./words.js";

const MOST_TICKS = 40;

function Numbers({ frame: { counters, queues } }: { frame: LessonFrame }): JSX.Element {
  return (
    <>
      <p class="counters">{countersText(counters, language.value).join(" · ")}</p>
      <ul class="queues">
        {queues.map((queue) => (
          <li key={queue.look.name.en}>
            <Swatch look={queue.look} />
            {queueText(queue, language.value)}
          </li>
        ))}
      </ul>
    </>
  );
}

export function Player({ slides }: { slides: Slides }): JSX.Element {
  const [boards, box] = useBox(slides.trackCount, isEmbedded ? 40 : 110);
  const camera = useCamera(slides.shape, box);
  const isPlaying = useSignal(false);
  const last = slides.length - 1;
  const at = Math.min(step.value, last);
  const slide = slides.at(at, camera.view);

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
    const delay = clamp(30_000 / slides.length, 16, 1500);
    const timer = setTimeout(() => step.value++, slide.isKey && delay > 500 ? 2 * delay : delay);
    return () => clearTimeout(timer);
  }, [at, isPlaying.value]);

  const { partsAt, keySteps } = slides;
  return (
    <>
      <div class="boards" ref={boards}>
        {slide.frames.map((frame, index) => (
          <figure key={index}>
            {slides.trackCount > 1 && (
              <figcaption class={index > 0 ? "wrong" : undefined}>{say(frame.title)}</figcaption>
            )}
            <Board picture={frame.picture} camera={camera} label={say(frame.title)} />
          </figure>
        ))}
      </div>
      <div class="transport">
        <span class="row">
          <Button
            icon="previousKey"
            label={WORDS.previousKey}
            isOff={at === 0}
            onClick={() => go(slides.keyStepFrom(at, -1))}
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
            onClick={() => go(slides.keyStepFrom(at, 1))}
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
            {(keySteps.length <= MOST_TICKS ? keySteps : [partsAt ?? 0]).map((key) => (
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
        {slide.frames.map((frame, index) => (
          <div key={index}>
            <p class="caption" aria-live={isPlaying.value && slides.length > 60 ? "off" : "polite"}>
              {say(frame.caption)}
            </p>
            {!isEmbedded && <Numbers frame={frame} />}
          </div>
        ))}
      </div>
    </>
  );
}

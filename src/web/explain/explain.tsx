// The Explain mode: a lesson with its code, and a mistake, a method or another step beside it.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Shape, shapeName, type Text } from "../../core/index.js";
import { gifLength } from "../../draw/gif.js";
import { SHEET_FIT } from "../../draw/svg.js";
import type { Choice } from "../../lesson/lesson.js";
import { type Lessons, mistakesOf } from "../../lesson/lessons.js";
import { Playback } from "../../lesson/playback.js";
import { chosenSteps, withStepBeside } from "../../lesson/slides.js";
import { CODE_CHOICES, CODE_NAMES } from "../../listing/solution.js";
import { useBox } from "../board/box.js";
import { useCamera, viewToSave } from "../board/camera.js";
import { Legend } from "../board/legend.js";
import { Button, Segments, Select } from "../controls.js";
import { Layout } from "../layout.js";
import { isEmbedded, say } from "../reader.js";
import { choose, dispatch, kept, orComplain, present, settings, step } from "../state.js";
import { UndoRedo } from "../undo.js";
import { useJob } from "../use-job.js";
import { Waiting } from "../waiting.js";
import { WORDS } from "../words.js";
import { Code } from "./code.js";
import { Player } from "./player.js";

/** The height of the step's number and its captions, in pixels. */
const CAPTIONS_HEIGHT = 110;

// A link or a stored record may name a lesson that this release lacks, and then either of these is refused.
const chooseLesson = (lesson: Choice): void => orComplain(WORDS.badInput, () => dispatch({ name: "lesson", lesson }));
const openExample = (lesson: Choice): void => orComplain(WORDS.badInput, () => dispatch({ name: "example", lesson }));

export function ExplainMode({ lessons }: { lessons: Lessons }): JSX.Element {
  const { open, lesson: choice } = present.value;
  const { input } = open;
  const { code } = settings.value;
  const { methods, mistakes } = lessons;
  const job = useJob("explain", open, [choice]);
  const explanation = job.reply?.value;
  const playback = useMemo(() => {
    const whole = explanation && new Playback(explanation, code);
    return whole?.trackCount === 1 && kept.value !== undefined
      ? withStepBeside(whole, Math.min(kept.value, whole.length - 1))
      : whole;
  }, [explanation, code, kept.value]);
  const [boards, box] = useBox(playback?.trackCount, CAPTIONS_HEIGHT);
  const [shape = input.shape, secondShape = shape] =
    explanation?.tracks.map(({ recording }): Shape => recording.scene) ?? [];
  const [camera, other] = [useCamera(shape, box), useCamera(secondShape, box)];
  const secondCamera = shapeName(shape) === shapeName(secondShape) ? undefined : other;
  const at = Math.min(step.value, (playback?.length ?? 1) - 1);
  const slide = playback?.at(at, camera.view);

  const named = (list: typeof methods): [string, Text][] => list.map(({ id, title }) => [id, title]);
  const shownId = explanation?.tracks[0].id ?? choice.method ?? methods[0].id;
  const shown = [...methods, ...mistakes].find(({ id }) => id === shownId) ?? methods[0];
  const ownMistakes = mistakesOf(lessons, shown);
  const others = [
    ...ownMistakes,
    ...mistakes.filter((mistake) => mistake.id === choice.against && !ownMistakes.includes(mistake)),
    ...methods.filter((other) => other !== shown),
  ];
  const isMistakeHidden = explanation?.partsAt === undefined && explanation?.tracks[1]?.wrongLines !== undefined;
  const fit = camera.isZoomed ? viewToSave(camera, SHEET_FIT) : SHEET_FIT;
  const saved = playback && {
    still: () => [playback.at(at, fit)],
    moving: () => chosenSteps(playback, gifLength(playback.shape)).map((chosen) => () => playback.at(chosen, fit)),
  };
  // A kept step has the same listing as the present one.
  const listings = slide?.frames
    .slice(explanation?.tracks.length === 1 ? -1 : 0)
    .map(({ listing }, index) => listing && <Code key={index} listing={listing} />);
  const boardArea = playback && slide && (
    <>
      <Player {...{ playback, step, slide, camera, secondCamera, boards }} />
      {isMistakeHidden && (
        <p class="row">
          <Button label={WORDS.showMistake} isMain onClick={() => openExample(choice)} />
        </p>
      )}
    </>
  );
  const legend = playback && slide && (
    <>
      <Legend styles={playback.legend} shown={{ picture: slide.frames[0].picture, camera }} />
      {/* An embed has no room for code, unless its author chose a language and so gave it the room. */}
      {isEmbedded && code !== "none" && (
        <details open={code !== "pseudo"}>
          <summary>{say(CODE_NAMES[code])}</summary>
          {listings}
        </details>
      )}
    </>
  );
  return (
    <Layout className="explain" boardArea={boardArea ?? <Waiting job={job} />} legend={legend} saved={saved}>
      <section>
        <Segments
          label={WORDS.code}
          value={code}
          choices={CODE_CHOICES.map((id) => [id, CODE_NAMES[id]])}
          onChange={(id) => choose({ code: id })}
        />
        {listings}
      </section>
      <section>
        <Select
          label={WORDS.lesson}
          value={shownId}
          choices={named([...methods, ...mistakes.filter(({ id }) => id === shownId)])}
          onChange={(id) => chooseLesson({ method: id })}
        />
        <Select
          label={WORDS.against}
          value={choice.against ?? ""}
          choices={[["", WORDS.noMistake], ...named(others)]}
          onChange={(id) => chooseLesson({ method: shownId, against: id || undefined })}
        />
        <div class="row">
          <UndoRedo />
          <Button label={WORDS.useExample} onClick={() => openExample({ ...choice, method: shownId })} />
          {explanation?.tracks.length === 1 && (
            <Button
              label={kept.value === undefined ? WORDS.keepStep : WORDS.dropStep}
              onClick={() => (kept.value = kept.value === undefined ? at : undefined)}
            />
          )}
        </div>
      </section>
    </Layout>
  );
}

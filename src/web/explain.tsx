// The Explain mode: a lesson, and a mistake beside it.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Slide } from "../core/frame.js";
import { type Choice, exampleFor, optionsFor } from "../core/kit/explain.js";
import { Slides } from "../core/kit/slides.js";
import type { Text } from "../core/words.js";
import { gifLength } from "../render/gif.js";
import { SHEET_FIT } from "../render/svg.js";
import { useCamera } from "./camera.js";
import { Button, Legend, Select, useBox } from "./controls.js";
import { Layout } from "./layout.js";
import { Player } from "./player.js";
import { against, isEmbedded, kit, method, opened, readInput, step } from "./state.js";
import { Waiting } from "./waiting.js";
import { WORDS } from "./words.js";
import { useJob } from "./work.js";

function openExample(choice: Choice): void {
  const { puzzle } = opened.value;
  const rules = optionsFor(kit.value, choice, {});
  opened.value = { puzzle, input: readInput(puzzle, exampleFor(kit.value, choice, rules), rules) };
  step.value = 0;
}

/** A lesson that is for another rule comes with its own example. */
function choose(choice: Choice): void {
  const { lessons, mistakes } = kit.value;
  const cannot = [...lessons, ...mistakes].some(
    (lesson) =>
      [choice.method, choice.against].includes(lesson.id) && lesson.objection(opened.value.input) !== undefined,
  );
  batch(() => {
    [method.value, against.value, step.value] = [choice.method, choice.against, 0];
    if (cannot) openExample(choice);
  });
}

export function Explain(): JSX.Element {
  const { input } = opened.value;
  const { lessons, mistakes } = kit.value;
  const choice = { method: method.value, against: against.value };
  const job = useJob("explain", [input, choice], [input, choice.method, choice.against]);
  const explanation = job.reply?.value;
  const slides = useMemo(() => explanation && new Slides(explanation), [explanation]);
  const [boards, box] = useBox(slides?.trackCount, isEmbedded ? 40 : 110);
  const camera = useCamera(kit.value.editor.shapeOf(input), box);
  const slide = slides?.at(Math.min(step.value, slides.length - 1), camera.view);

  const named = (list: typeof lessons): [string, Text][] => list.map(({ id, title }) => [id, title]);
  const shownId = choice.method ?? explanation?.tracks[0].id ?? lessons[0].id;
  const slidesAt = (steps: number[]): Slide[] => steps.flatMap((at) => slides?.at(at, SHEET_FIT) ?? []);
  const saved = slides && {
    still: () => slidesAt([Math.min(step.value, slides.length - 1)]),
    moving: () => slidesAt(slides.choose(gifLength(slides.shape))),
  };
  return (
    <Layout
      stage={slides && slide ? <Player {...{ slides, slide, camera, boards }} /> : <Waiting job={job} />}
      saved={saved}
    >
      <section>
        <Select
          label={WORDS.lesson}
          value={shownId}
          choices={named([...lessons, ...mistakes.filter(({ id }) => id === shownId)])}
          onChange={(id) => choose({ method: id })}
        />
        <Select
          label={WORDS.against}
          value={choice.against ?? ""}
          choices={[["", WORDS.noMistake], ...named(mistakes)]}
          onChange={(id) => choose({ against: id || undefined })}
        />
        <Button label={WORDS.useExample} onClick={() => batch(() => openExample(choice))} />
      </section>
      {slides && slide && <Legend looks={slides.legend} shown={{ picture: slide.frames[0].picture, camera }} />}
    </Layout>
  );
}

import { effect, signal } from "@preact/signals";
import { type JSX, render } from "preact";
import type { Language } from "../core/words.js";
import { type PuzzleId, puzzles } from "../puzzles/index.js";
import { Button, Segments } from "./controls.js";
import { Edit } from "./edit.js";
import { Explain } from "./explain.js";
import { followLink } from "./link.js";
import { acceptPastes } from "./paste.js";
import { Play } from "./play.js";
import { MODES, type Shared } from "./shared.js";
import {
  attempt,
  isEmbedded,
  kitOf,
  language,
  loadKits,
  mode,
  notice,
  open,
  opened,
  readInput,
  say,
  show,
} from "./state.js";
import { WORDS } from "./words.js";

const theme = signal<"light" | "dark" | undefined>(undefined);

/** Where each puzzle was left. */
const left = new Map<PuzzleId, unknown>();

function switchTo(puzzle: PuzzleId): void {
  left.set(opened.value.puzzle, opened.value.input);
  show({ puzzle, input: left.get(puzzle) ?? readInput(puzzle, kitOf(puzzle).game.opening, {}) });
}

const SCREENS = { play: Play, edit: Edit, explain: Explain };

function Header(): JSX.Element {
  const isDark = (): boolean =>
    theme.value ? theme.value === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  return (
    <header>
      <h1>gridglow</h1>
      <Segments
        label={WORDS.puzzle}
        value={opened.value.puzzle}
        choices={puzzles.map(({ id, name }) => [id, name])}
        onChange={switchTo}
      />
      <Segments
        label={WORDS.mode}
        value={mode.value}
        choices={MODES.map((id) => [id, WORDS[id]])}
        onChange={(id) => ([mode.value, notice.value] = [id, undefined])}
      />
      <span class="row settings">
        <Button label={WORDS.otherLanguage} onClick={() => (language.value = language.value === "en" ? "ko" : "en")} />
        <Button icon="theme" label={WORDS.theme} onClick={() => (theme.value = isDark() ? "light" : "dark")} />
      </span>
    </header>
  );
}

function App(): JSX.Element {
  const Screen = SCREENS[mode.value];
  return (
    <>
      {!isEmbedded && <Header />}
      {notice.value && (
        <p class="problem notice" role="alert">
          <span>{say(notice.value)}</span>
          <Button label={WORDS.dismiss} onClick={() => (notice.value = undefined)} />
        </p>
      )}
      <Screen key={opened.value.puzzle} />
    </>
  );
}

export async function startApp(): Promise<void> {
  await loadKits();
  const preset: { shared?: Shared; language?: Language } = JSON.parse(
    document.getElementById("preset")?.textContent ?? "{}",
  );
  language.value = preset.language ?? language.value;
  switchTo("bulbs");
  const { shared } = preset;
  if (shared) attempt(WORDS.badInput, () => open(shared));
  followLink();
  if (!isEmbedded) acceptPastes();
  effect(() => {
    const root = document.documentElement;
    root.lang = language.value;
    root.className = [opened.value.puzzle, theme.value, isEmbedded && "embedded"].filter(Boolean).join(" ");
  });
  render(<App />, document.getElementById("app") as HTMLElement);
}

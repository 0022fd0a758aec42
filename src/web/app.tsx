import { effect, signal } from "@preact/signals";
import { type JSX, render } from "preact";
import type { Language } from "../core/words.js";
import { type PuzzleId, puzzles } from "../puzzles/index.js";
import { Button, Segments } from "./controls.js";
import { Explain } from "./explain.js";
import { followLink } from "./link.js";
import type { Shared } from "./shared.js";
import { attempt, isEmbedded, kitOf, language, loadKits, mode, notice, open, opened, say } from "./state.js";
import { WORDS } from "./words.js";

const theme = signal<"light" | "dark" | undefined>(undefined);

function openExample(puzzle: PuzzleId): void {
  notice.value = undefined;
  open({ puzzle, text: kitOf(puzzle).lessons[0].example, rules: {}, mode: mode.value });
}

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
        onChange={openExample}
      />
      <span class="row settings">
        <Button label={WORDS.otherLanguage} onClick={() => (language.value = language.value === "en" ? "ko" : "en")} />
        <Button icon="theme" label={WORDS.theme} onClick={() => (theme.value = isDark() ? "light" : "dark")} />
      </span>
    </header>
  );
}

function App(): JSX.Element {
  return (
    <>
      {!isEmbedded && <Header />}
      {notice.value && (
        <p class="problem notice" role="alert">
          <span>{say(notice.value)}</span>
          <Button label={WORDS.dismiss} onClick={() => (notice.value = undefined)} />
        </p>
      )}
      <Explain key={opened.value.puzzle} />
    </>
  );
}

export async function startApp(): Promise<void> {
  await loadKits();
  const preset: { shared?: Shared; language?: Language } = JSON.parse(
    document.getElementById("preset")?.textContent ?? "{}",
  );
  language.value = preset.language ?? language.value;
  openExample("bulbs");
  const { shared } = preset;
  if (shared) attempt(WORDS.badInput, () => open(shared));
  followLink();
  effect(() => {
    const root = document.documentElement;
    root.lang = language.value;
    root.className = [opened.value.puzzle, theme.value, isEmbedded && "embedded"].filter(Boolean).join(" ");
  });
  render(<App />, document.getElementById("app") as HTMLElement);
}

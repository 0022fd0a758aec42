// The input that Run uses: for each problem, the first sample until the learner puts another in its place.
import { signal } from "@preact/signals";
import { posting } from "./choice.js";

const inputs = signal<Readonly<Record<string, string | undefined>>>({});

export const ownInput = {
  get: (): string => inputs.value[posting.value.entry.id] ?? posting.value.problem.samples[0],
  set(text: string): void {
    inputs.value = { ...inputs.value, [posting.value.entry.id]: text };
  },
};

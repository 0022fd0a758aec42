import { createHash } from "node:crypto";
import { familyText } from "../../src/core/kit/cases.js";
import { type JudgeKit, TEXT_HOST } from "../../src/core/kit/kit.js";
import { Random } from "../../src/core/random.js";

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

/** By family, a digest of what one seed gives at these sizes. */
export function familyDigests(kit: JudgeKit<unknown>, sizes: readonly number[]): Record<string, string> {
  return Object.fromEntries(
    kit.families.map((family) => [family.id, digest(sizes.map((size) => familyText(family, size, "pin")).join(""))]),
  );
}

/** What `generate --answer` prints. */
export function textWithAnswer(kit: JudgeKit<unknown>, answer: number, size?: number, seed = "pin"): string {
  return kit.write(kit.withAnswer({ answer, size, rules: {} }, new Random(seed), TEXT_HOST));
}

/** The lines of a text, each of which must end in LF. */
export function linesOf(text: string): string[] {
  if (!text.endsWith("\n")) throw new Error("the last line has no line end");
  return text.slice(0, -1).split("\n");
}

// Random programs that always end and print one number, written with the constructs and layouts that learners use.
import type { Dialect } from "../../src/syntax/tree.js";
import type { Random } from "../support/random.js";

/**
 * In a template, `$V` is a variable, `$E` a value, `$T` a test, `$S` a simple statement, `$B` a block and `$O` a block or
 * one bare statement. `$I` is a new name, the same all through the template.
 */
interface Grammar {
  readonly values: readonly string[];
  readonly tests: readonly string[];
  readonly simple: readonly string[];
  readonly compound: readonly string[];
  readonly comments: readonly string[];
  block(statements: string[], random: Random): string;
  program(bodies: string[]): string;
}

const VALUES = ["$V", "1", "2", "17", "$V + $V", "$V * 3", "($V ^ 5)", "g[$V % 3][$V % 3]", "twice($V)", "($V << 1)"];
const TESTS = ["$V < $V", "$V % 2 == 0", "$V >= 9", "($V & 1) != 0", "g[1][$V % 3] != $V"];
const SIMPLE = [
  "$V = ($E) % 97",
  "$V = ($E +\n\t\t$E) % 97",
  "g[$V % 3][$V % 3] = ($E) % 97",
  "sum = (sum * 7 + $E) % 9973",
];

const BRACES = {
  values: [...VALUES, "($T ? $V : 4)"],
  tests: [...TESTS, "$T && $T", "!($T)", "$T || $T"],
  simple: [...SIMPLE, "sum++", "a = b = 5", "sum /* 합 */ += 2"].map((statement) => `${statement};`),
  compound: [
    "if ($T) $O",
    "if ($T) $B else $O",
    "if ($T) $S else if ($T) $B\nelse $O",
    "if ($T) if ($T) $S else $S",
    "if ($T) return sum;",
    "if ($T) ; else $O",
    "for (int $I = 0; $I < 2; $I++) $O",
    "for (int $I = 0, $Ij = 3; $I < $Ij; $I++, $Ij--) $O",
    "for (int $I = 0; ; ++$I) { if ($I > 1) break; if ($T) continue; $S }",
    "{ int $I = 2; while ($I-- > 0) $O }",
    "{ int $I = 0; do $O while (++$I < 2); }",
    "{ int $I; $I = $V; for (; $I > 90; $I--); sum += $I; }",
    "switch ($V % 3) { case 0: $S break; case 1: $B default: $S }",
    "$B",
  ],
  comments: ['// 주석 { ( " \n', "/* } ; 😀 */ "],
  block: (statements: string[], random: Random) => {
    const gap = random.pick(["\n", " ", ""]);
    return `{${gap}${statements.join(gap)}${gap}}`;
  },
};

const functions = (bodies: string[], head: string): string =>
  bodies
    .map((body, at) => `${head} f${at}() {\nint a = ${at}, b = 5, c = 11;\n${body}\nreturn sum + a + b + c;\n}`)
    .join("\n");
const calls = (bodies: string[]): string => bodies.map((_, at) => `sum = f${at}() % 9973;`).join("\n");

const C: Grammar = {
  ...BRACES,
  simple: [...BRACES.simple, "sum += 1, $V = 3;", "BUMP($V);"],
  compound: [
    ...BRACES.compound,
    "rep($I, 2) $O",
    "{ int $I = 0; $Iagain: $S if (++$I < 2) goto $Iagain; }",
    "{ static int $I = 1; $I++; sum += $I; }",
    "{ const int $I = 2; int $Irow[2] = {1, $V}; sum += $Irow[$I - 1]; }",
    "{ struct Cell $I = {$V, 1}; sum += $I.x + $I.y; }",
    "{\n#ifdef NEVER\n$S\n#else\n$S\n#endif\n}",
  ],
  program: (bodies) => `#include <stdio.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define BUMP(x) do { x = (x + 1) % 97; } while (0)
struct Cell { int x, y; };
int sum, g[3][3];
int twice(int x) { return 2 * x; }
${functions(bodies, "int")}
int main() {
${calls(bodies)}
printf("%d\\n", sum);
return 0;
}
`,
};

const CPP: Grammar = {
  ...C,
  compound: [
    ...C.compound,
    "for (int $I : g[1]) sum += $I;",
    "{ auto $I = [&](int x) { $S return x + 1; }; sum += $I(2); }",
    "if (int $I = $V % 2) sum += $I; else $O",
    "{ int &$I = $V; $I = ($I + 1) % 97; }",
    "{ auto [$Ix, $Iy] = Cell{$V, 2}; sum += $Ix * $Iy; }",
    "try { if ($T) throw 1; $S } catch (int $I) { sum += $I; }",
  ],
};

const JAVA: Grammar = {
  ...BRACES,
  compound: [
    ...BRACES.compound,
    "for (int $I : g[1]) sum += $I;",
    "$Iout: for (int $I = 0; $I < 2; $I++) { while (true) { $S continue $Iout; } }",
    "{ int $I; if ($T) $I = 1; else $I = 2; sum += $I; }",
    "{ final int $I = $V; Runnable $Irun = () -> { sum += $I; }; $Irun.run(); }",
    "try { sum += 6 / ($V % 2); } catch (ArithmeticException $I) $B finally { $S }",
    "{ byte $I = 3; char $Ic = 'L'; long $Il = 1; int[] $Irow = {1, $V}; sum += $I + $Ic + $Il + $Irow[1]; }",
    "switch ($V % 2) { case 0 -> $B default -> sum++; }",
    "sum += switch ($V % 2) { case 0 -> 1; default -> { $S yield 2; } };",
  ],
  program: (bodies) => `public class Main {
static int sum, g[][] = new int[3][3];
static int twice(int x) { return 2 * x; }
${functions(bodies, "static int")}
public static void main(String[] words) {
${calls(bodies)}
System.out.println(sum);
}
}
`,
};

const JAVASCRIPT: Grammar = {
  ...BRACES,
  values: [...BRACES.values, "`x\n  y`.length"],
  simple: [...BRACES.simple, "sum += 3\n"],
  compound: [
    ...BRACES.compound,
    "for (const $I of g[1]) sum += $I;",
    "for (const $I in g) $O",
    "{ [a, b] = [b, a]\n}",
    "$Iout: for (let $I = 0; $I < 2; $I++) { while (true) { $S continue $Iout; } }",
    "{ g[0].forEach(($I) => { $S }); }",
    "{ g[0].forEach(($I) => sum += $I); }",
    "{ const { $I = 1, ...$Irest } = {}; sum += $I; }",
    "{ sum += $I(); function $I() { return 3 } }",
    "{ class $I { x = 1; get y() { return 2; } z() { return this.x + this.y } }; sum += new $I().z(); }",
    "try { if ($T) throw 1; $S } catch { $S }",
  ],
  program: (bodies) =>
    `let sum = 0;
const g = [[0, 0, 0], [0, 0, 0], [0, 0, 0]], twice = (x) => 2 * x
${functions(bodies, "function")}
${calls(bodies)}
console.log(sum)
`.replaceAll("int ", "let "),
};

const PYTHON: Grammar = {
  values: [...VALUES, "($V if $T else 4)", "len([x for x in g[0] if x > 1])", 'len("""x\ny""")', 'len(f"{$V}#")'],
  tests: [...TESTS, "$T and $T", "not $T", "$T or $T", "0 <= $V < 9", "$V in (1, 2)", "(w := $V) > 8"],
  simple: [...SIMPLE, "a, b = b, a", "sum += 1; $V = 3", "sum = sum \\\n+ 1", "pass", "'글'"],
  compound: [
    "if $T:$O",
    "if $T:$O\nelif $T:$O\nelse:$O",
    "if $T: return sum",
    "for $I in range(2):$O",
    "for $I, $Ij in enumerate(g[1]):$B\nelse:$O",
    "for $I in range(3):\n\tif $T: continue\n\tif $T: break\n\t$S",
    "$I = 2\nwhile $I:\n\t$I -= 1\n\t$S",
    "try:\n\tsum += 6 // ($V % 2)\nexcept ZeroDivisionError:$O\nfinally:$O",
    "def $I(x=1):\n\t'''설명\n\t'''\n\tnonlocal a\n\ta = x\n\treturn x\nsum += $I()",
    "class $I:\n\tx = 1\n\t@staticmethod\n\tdef y(): return 2\nsum += $I.x + $I.y()",
    "def $I():\n\tyield 1\n\tyield 2\nsum += max($I())",
    "with memoryview(b'') as $I:$O",
    "match $V % 2:\n\tcase 0:\n\t\tsum += 1\n\tcase _: sum += 2",
  ],
  comments: ['# 주석: ( " 😀\n'],
  block: (statements) => `\n${statements.join("\n")}`.replaceAll("\n", "\n\t"),
  program: (bodies) => `sum, g = 0, [[0] * 3 for _ in range(3)]
twice = lambda x: 2 * x
${bodies.map((body, at) => `def f${at}():\n\tglobal sum\n\ta, b, c = ${at}, 5, 11${body}\n\treturn sum + a + b + c`).join("\n")}
${calls(bodies)}
print(sum)
`,
};

const GRAMMARS: Record<Dialect, Grammar> = { c: C, cpp: CPP, java: JAVA, javascript: JAVASCRIPT, python: PYTHON };

export function randomProgram(dialect: Dialect, random: Random, functionCount: number): string {
  const grammar = GRAMMARS[dialect];
  let names = 0;
  const expanded = (template: string, depth: number): string => {
    const name = `i${names++}`;
    // The first three of a list end the nesting soon.
    const oneOf = (list: readonly string[]) => expanded(random.pick(depth > 3 ? list.slice(0, 3) : list), depth + 1);
    const statement = () =>
      (random.chance(0.1) ? random.pick(grammar.comments) : "") +
      oneOf(depth < 2 && random.chance(0.6) ? grammar.compound : grammar.simple);
    const block = () => grammar.block(Array.from({ length: random.between(1, 3) }, statement), random);
    const parts = {
      V: () => random.pick("abc"),
      I: () => name,
      E: () => oneOf(grammar.values),
      T: () => oneOf(grammar.tests),
      S: () => oneOf(grammar.simple),
      B: block,
      O: () => (random.chance(0.5) ? block() : ` ${oneOf(grammar.simple)}`),
    };
    return template.replace(/\$([VIETSBO])/g, (_, part) => parts[part]());
  };
  const text = grammar.program(Array.from({ length: functionCount }, () => expanded("$B", 0)));
  return text.replaceAll("\t", random.pick(["\t", "  ", "    "])).replaceAll("\n", random.pick(["\n", "\r\n"]));
}

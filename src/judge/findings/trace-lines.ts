// Finds the learner's lines in a runtime's or a compiler's error output.

/** The lines of the file `name` that a stack trace mentions, innermost call first. */
export function linesInTrace(errors: string, name: string): number[] {
  const [first, ...rest] = errors.split(name);
  const lines = rest.flatMap((after, at) => {
    const place = /^(?:", line |:line |:)(\d+)/.exec(after);
    // A library's file may have a name that ends in the learner's.
    return place && !/[\w/\\]$/.test([first, ...rest][at]) ? [Number(place[1])] : [];
  });
  return errors.includes("most recent call last") ? lines.toReversed() : lines;
}

/** The lines of the file `name` in which a compiler found errors. */
export function errorLinesIn(messages: string, name: string): number[] {
  return messages.split("\n").flatMap((line) => {
    const place =
      line.startsWith(`${name}:`) && !/ (note|warning): /.test(line) && /^:(\d+)/.exec(line.slice(name.length));
    return place ? [Number(place[1])] : [];
  });
}

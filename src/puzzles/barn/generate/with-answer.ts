import { formatNumber, InputError, neighboursOf, type Random } from "../../../core/index.js";
import { confirmed, type Wanted } from "../../../generate/generator.js";
import { checkInputSize } from "../../../parse/index.js";
import { BarnInput, switchOf } from "../input.js";
import type { Switch } from "../solver/model.js";

/** Removes a random item in O(1), by moving the last into its place. */
function takeAny(items: number[], random: Random): number {
  const index = random.below(items.length);
  const taken = items[index];
  items[index] = items[items.length - 1];
  items.pop();
  return taken;
}

/**
 * Grows the entered rooms one at a time, each lit from a recent one. The last few lights go to rooms that
 * border none of them, and switches in rooms never entered are decoys.
 */
export function barnWithAnswer({ answer, size: given }: Wanted, random: Random): BarnInput {
  const roomy = Math.max(4, Math.ceil(Math.sqrt(1.5 * Math.max(answer, 0))));
  const size = given ?? (answer <= 100 ** 2 ? Math.min(roomy, 100) : roomy);
  const rooms = size * size;
  if (answer < 1 || answer > rooms) {
    throw new InputError({
      en: `no such input exists: in a barn of side ${size}, from 1 to ${formatNumber(rooms)} rooms can be lit`,
      ko: `그런 입력은 없습니다. 한 변이 ${size}인 헛간의 답은 1 이상 ${formatNumber(rooms)} 이하입니다`,
    });
  }
  checkInputSize(rooms, { en: "rooms", ko: "방" });
  const isNear = new Uint8Array(rooms).fill(1, 0, 1);
  const entered: number[] = [];
  const bordering: number[] = [];
  const switches: Switch[] = [];
  const light = (room: number): void => {
    const holder = entered[entered.length - 1 - random.below(Math.min(entered.length, 3))];
    switches.push(switchOf([holder, room], size));
  };
  const enter = (room: number): void => {
    entered.push(room);
    for (const beside of neighboursOf(room, { rows: size, columns: size })) {
      if (!isNear[beside]) bordering.push(beside);
      isNear[beside] = 1;
    }
  };

  enter(0);
  const farRoomsLeft = (): number => rooms - entered.length - bordering.length;
  while (answer - entered.length > Math.min(Math.floor(answer / 6), farRoomsLeft())) {
    const room = takeAny(bordering, random);
    light(room);
    enter(room);
  }
  const far = Array.from(isNear.keys()).filter((room) => !isNear[room]);
  const stranded = Array.from({ length: answer - entered.length }, () => takeAny(far, random));
  for (const room of stranded) light(room);
  const holders = [...stranded, ...bordering];
  for (let decoys = Math.min(holders.length, Math.ceil(answer / 5)); decoys > 0; decoys--) {
    switches.push(switchOf([random.pick(holders), random.below(rooms)], size));
  }
  return confirmed(new BarnInput(size, random.shuffle(switches)), answer);
}

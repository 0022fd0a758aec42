// What each runtime's error means, in words that need no knowledge of that runtime.
import type { Text } from "../../core/index.js";

export const CRASHES = { en: "Crashes", ko: "실행 중 오류로 종료됨" };

const MEANINGS: readonly (readonly [RegExp, Text])[] = [
  [
    /EOFError|InputMismatch|Scanner\.|StringTokenizer\.next/,
    {
      en: "It asked for input that is not there, or is not of that kind. Compare what it reads with the input's format.",
      ko: "없는 입력이나 형식이 다른 입력을 읽으려 했습니다. 읽는 방식이 입력 형식과 맞는지 확인하세요.",
    },
  ],
  [
    /invalid literal for int|NumberFormatException|std::invalid_argument/,
    {
      en: "It turned text that is not one number into a number. Compare what it reads with the input's format.",
      ko: "숫자 하나가 아닌 문자열을 숫자로 바꾸려 했습니다. 읽는 방식이 입력 형식과 맞는지 확인하세요.",
    },
  ],
  [
    /values to unpack|cannot unpack/,
    {
      en: "The names on the left are more, or fewer, than the values on the right.",
      ko: "왼쪽 변수의 개수와 오른쪽 값의 개수가 다릅니다.",
    },
  ],
  [
    /pop from (an )?empty|NoSuchElement|EmptyStack|Assertion '!(this->)?empty\(\)'|arg is an empty|argument is empty/,
    {
      en: "It took an item from a queue or list that was empty.",
      ko: "비어 있는 큐나 리스트에서 원소를 꺼내려 했습니다.",
    },
  ],
  [
    /IndexError|IndexOutOf|out of (range|bounds)|out_of_range|Assertion '__\w+ <=? (this->)?size\(\)'|buffer-(over|under)flow/i,
    {
      en: "It used an index outside the array. Check the array's size, and that the bounds are tested before the cell is touched.",
      ko: "배열의 범위를 벗어난 인덱스를 썼습니다. 배열의 크기가 충분한지, 칸에 접근하기 전에 범위를 검사하는지 확인하세요.",
    },
  ],
  [
    /KeyError/,
    { en: "It looked up a key that is not in the dictionary or set.", ko: "딕셔너리나 집합에 없는 키를 찾았습니다." },
  ],
  [
    /UnboundLocalError/,
    {
      en: "It read a local variable before giving it a value. To assign to a global in a function, declare it with `global`.",
      ko: "지역 변수에 값을 넣기 전에 읽었습니다. 함수 안에서 전역 변수에 대입하려면 `global` 선언이 필요합니다.",
    },
  ],
  [
    /NameError|ReferenceError/,
    {
      en: "It used a name that does not exist at that point: a typing slip, or a variable that was never set.",
      ko: "그 시점에 없는 이름을 썼습니다. 오타이거나, 아직 값을 넣지 않은 변수입니다.",
    },
  ],
  [
    /ModuleNotFoundError|Cannot find module/,
    {
      en: "It needs a module that is not installed. A judge has only the standard library.",
      ko: "설치되어 있지 않은 모듈을 불러옵니다. 채점기에는 표준 라이브러리만 있습니다.",
    },
  ],
  [
    /NullPointer|NullReference|NoneType|Cannot (read|set) propert|undefined is not|nil pointer/,
    {
      en: "It used a value that is not there: a row or list that was never made, an index past the end, or the head of an empty queue.",
      ko: "없는 값을 썼습니다. 만들지 않은 행이나 리스트, 범위를 벗어난 인덱스, 빈 큐에서 꺼낸 값일 수 있습니다.",
    },
  ],
  [/ZeroDivision|by zero|FPE/, { en: "It divided by zero.", ko: "0으로 나누었습니다." }],
  [
    /TypeError|AttributeError|ClassCast/,
    {
      en: "It used a value as a kind of thing that it is not.",
      ko: "값의 자료형에 맞지 않는 연산을 했습니다.",
    },
  ],
  [
    /use-after-(free|scope)/,
    {
      en: "It used memory that was already given back, as through a reference to an item that has been popped.",
      ko: "이미 해제된 메모리를 썼습니다. pop한 원소를 참조로 계속 쓰는 경우가 흔합니다.",
    },
  ],
  [
    /SEGV/,
    {
      en: "It touched memory that is not its own, as through an index far outside an array.",
      ko: "접근할 수 없는 메모리를 건드렸습니다. 배열의 범위를 크게 벗어난 인덱스가 흔한 원인입니다.",
    },
  ],
];

export function meaningOf(error: string): Text | undefined {
  return MEANINGS.find(([pattern]) => pattern.test(error))?.[1];
}

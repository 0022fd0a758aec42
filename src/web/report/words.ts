import type { Text } from "../../core/index.js";

export const REPORT_WORDS = {
  replay: { en: "Replay", ko: "실행 과정" },
  stepBy: { en: "Step by", ko: "이동 단위" },
  change: { en: "By change", ko: "변화 단위" },
  line: { en: "By line", ko: "줄 단위" },
  chooseCell: {
    en: "Click a cell to see each change to it, and its line.",
    ko: "칸을 누르면 그 칸의 값이 언제, 몇 번째 줄에서 바뀌는지 보여 줍니다.",
  },
  input: { en: "The input", ko: "입력" },
  failingInput: { en: "It fails on this input", ko: "이 입력에서 실패합니다" },
  undecidedInput: { en: "The input that gave no verdict", ko: "판정하지 못한 입력" },
  rightAnswer: { en: "Right answer", ko: "정답" },
  yourProgram: { en: "Your program", ko: "내 프로그램" },
  errors: { en: "Its error messages", ko: "오류 메시지" },
  showFix: { en: "Try it yourself first, then see the edit", ko: "먼저 직접 고쳐 본 뒤에 고친 내용 보기" },
  places: { en: "Is a variable in the wrong place?", ko: "변수가 엉뚱한 위치에 그려졌나요?" },
  hidden: { en: "Not drawn", ko: "그리지 않음" },
} satisfies Record<string, Text>;

import type { Text } from "../../core/index.js";

export const SOLVE_WORDS = {
  solve: { en: "Solve", ko: "문제 풀기" },
  problem: { en: "Problem", ko: "문제" },
  solved: { en: "✓ solved", ko: "✓ 해결" },
  picture: { en: "As a picture", ko: "그림으로 보기" },
  language: { en: "Programming language", ko: "프로그래밍 언어" },
  yourCode: { en: "Your code", ko: "내 코드" },
  editorKeys: {
    en: "Tab indents. Escape, then Tab, moves on.",
    ko: "Tab은 들여쓰기입니다. 나가려면 Esc를 누른 뒤 Tab을 누르세요.",
  },
  openFile: { en: "Open a file", ko: "파일 열기" },
  saveFile: { en: "Save", ko: "파일로 저장" },
  startOver: { en: "Start over", ko: "코드 초기화" },
  replaced: {
    en: "The code is replaced. Undo brings back what was there.",
    ko: "코드를 바꿨습니다. 되돌리기를 누르면 이전 코드로 돌아갑니다.",
  },
  unknownFile: {
    en: "Give a source file (.py, .cpp, .c, .js or .java), or an input (.txt or .in).",
    ko: "소스 파일(.py, .cpp, .c, .js, .java)이나 입력 파일(.txt, .in)만 열 수 있습니다.",
  },
  unsaved: {
    en: "This browser is not keeping your code: its storage is full or forbidden. Press Save before you leave.",
    ko: "브라우저 저장 공간이 가득 찼거나 막혀 있어서 코드가 보관되지 않습니다. 나가기 전에 파일로 저장하세요.",
  },

  input: { en: "Input for Run", ko: "실행할 입력" },
  run: { en: "Run", ko: "실행" },
  submit: { en: "Submit", ko: "제출" },
  starting: { en: "starting the language", ko: "실행 환경을 준비하는 중" },
  compiling: { en: "compiling", ko: "컴파일하는 중" },
  running: { en: "running", ko: "실행하는 중" },
  searching: { en: "looking further", ko: "더 살펴보는 중" },
  recording: { en: "recording the replay", ko: "실행 과정을 기록하는 중" },
  busyElsewhere: { en: "judging another draft", ko: "다른 코드를 채점하는 중" },

  output: { en: "Its output", ko: "출력" },
  outdated: {
    en: "This is about the code as it was before your last edits.",
    ko: "아래는 코드를 고치기 전의 결과입니다.",
  },
  replay: { en: "Replay it", ko: "실행 과정 보기" },
  replayRoomier: { en: "Replay a roomier failure", ko: "더 큰 반례로 보기" },
  noRoomier: { en: "No roomier input that it fails was found.", ko: "더 큰 반례를 찾지 못했습니다." },
  inEdit: { en: "Open in Edit", ko: "편집에서 열기" },
  inExplain: { en: "Open in Explain", ko: "설명에서 열기" },
  asInput: { en: "Use as the input", ko: "실행할 입력으로 쓰기" },

  noJava: {
    en: "Java cannot run in a browser: it needs the gridglow command, and a JDK. Press Save, and run this beside the file:",
    ko: "Java는 브라우저에서 실행할 수 없습니다. gridglow 명령과 JDK가 필요합니다. 코드를 파일로 저장한 뒤, 파일이 있는 폴더에서 다음을 실행하세요.",
  },
  noRuntime: {
    en: "This site was built without this language. Whoever keeps it can add it. Meanwhile press Save, and run this beside the file:",
    ko: "이 사이트에는 이 언어의 실행 환경이 들어 있지 않습니다. 사이트 관리자가 추가할 수 있습니다. 그때까지는 코드를 파일로 저장한 뒤, 파일이 있는 폴더에서 다음을 실행하세요.",
  },
  needsHost: {
    en: "Programs cannot run while this page is opened as a file. Put its folder on a web host, or serve it from this computer.",
    ko: "페이지를 파일로 열면 프로그램을 실행할 수 없습니다. 폴더를 웹에 올리거나 이 컴퓨터에서 웹 서버로 여세요.",
  },
  notDownloaded: {
    en: "The language could not be downloaded. Check the connection, and try again.",
    ko: "언어 실행 환경을 내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요.",
  },
  bug: {
    en: "The judge has failed. This is a bug in gridglow, not in your code.",
    ko: "채점 중에 오류가 났습니다. 코드의 문제가 아니라 gridglow의 버그입니다.",
  },
} as const satisfies Record<string, Text>;

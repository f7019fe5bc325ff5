import type en from "./en";
import { why } from "./ko-why";

const ko: typeof en = {
  ...why,
  nextPiece: (name) => `${name}의 다음 수는 점선 자리예요.`,
  lead: (name, cells) => `${name}: 약 ${cells}칸 앞서요.`,
  winsBy: (name, cells) => `${name}: 완벽하게 두면 ${cells}칸 차로 이겨요.`,
  ties: "완벽하게 두면 공동 1등이에요.",
  level: "선두가 엇비슷해요.",
  slight: "크게 잘못 둔 수는 없고, 몇 칸씩 조금씩 뒤처졌어요.",
  cost: (name, cells) => `${name}: 이 수로 약 ${cells}칸 손해를 봤어요.`,
};

export default ko;

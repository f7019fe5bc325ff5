// Korean particles vary with the sound before them, so none directly follows a name or a cell.

import type english from "./en";
import { koAnalysis } from "./ko-analysis";
import { koClocks } from "./ko-clocks";
import { koGroups } from "./ko-groups";
import { koLearn } from "./ko-learn";
import { koOffline, koSite } from "./ko-offline";
import { koPath } from "./ko-path";
import { koSeats } from "./ko-seats";
import { koTable } from "./ko-table";

export default {
  ...koSeats,
  ...koTable,
  ...koLearn,
  ...koPath,
  analysis: koAnalysis,
  clocks: koClocks,
  groups: koGroups,
  offline: koOffline,
  site: koSite,
  levels: {
    beginner: "아주 쉬움",
    easy: "쉬움",
    casual: "조금 쉬움",
    normal: "보통",
    skilled: "숙련",
    hard: "어려움",
    expert: "고수",
    master: "최강",
  },
  common: {
    home: "처음으로",
    close: "닫기",
    cancel: "취소",
    dismiss: "확인",
    save: "저장",
    none: "없음",
    copy: "복사",
    copied: "복사했어요.",
    copyByHand: "선택해 두었어요. 길게 눌러 복사해 주세요.",
    share: "공유",
    connecting: "연결하는 중…",
  },
  delays: {
    offline: "서버에 연결되지 않아요. 다시 시도하는 중…",
    preparing: "봇을 준비하고 있어요. 처음 켰을 때는 1~2분쯤 걸려요.",
    bots_busy: "봇이 다른 게임으로 바빠요. 다시 시도하는 중…",
    thinking: "엔진이 아직 생각하고 있어요…",
    store_unavailable: "서버가 데이터베이스에 연결하지 못했어요. 다시 시도하는 중…",
  },
  home: {
    tagline: "육각형 판에서 즐기는 두 가지 게임.",
    ways: "한 화면에 둘러앉아도, 친구를 불러도, 봇과 겨뤄도 좋아요.",
    play: "게임하기",
    joinTitle: "친구 방이나 모임에 들어가기",
    code: "코드 또는 링크",
    join: "입장",
    unfinished: "이어서 하기",
    yourTurn: "내 차례",
    inLobby: "시작 전",
    justBegun: "방금 시작",
    betweenGames: "다음 판 대기",
    rematch: "한 판 더?",
    asked: "시작할까요?",
    asksMe: "답을 기다려요",
    gamesAreSafe: "게임은 저장되어 있어서, 다시 연결되면 여기에 나와요.",
    moves: (n) => `${n}수`,
    dismiss: "목록에서 지우기",
    dismissAsk: "지워도 링크로 다시 열 수 있고, 다른 사람이 나를 찾으면 목록에 다시 나와요.",
    dismissDo: "지우기",
  },
  devices: {
    title: "내 기기",
    pitch: "내가 쓰는 다른 기기에서도 내 이름과 게임, 배운 기록을 그대로 써요.",
    help:
      "내가 쓰는 다른 휴대폰이나 컴퓨터, 브라우저에서도 내 이름과 게임, 배운 기록을 그대로 써요. " +
      "초대하는 기능이 아니에요. 친구에게는 방 링크를 보내 주세요.",
    makeLink: "나만의 링크 만들기",
    link: "나만의 링크",
    linkHelp:
      "한 시간 안에 다른 기기에서 여세요. 먼저 여는 사람이 내 이름으로 둘 수 있으니 " +
      "다른 사람에게는 보여 주지 마세요.",
    cancelLink: "링크 취소",
    added: "기기를 추가했어요.",
    linked: (n, thisOne) => `추가한 기기: ${n}대${thisOne ? " (이 기기 포함)" : ""}`,
    unlink: "추가한 기기 모두 해제",
    unlinkAsk: "내 이름과 게임, 배운 기록은 맨 처음 쓴 기기에만 남아요.",
    unlinkDo: "해제",
    ask: (name) => (name ? `이 기기에서도 ${name} 님으로 할까요?` : "이 기기를 추가할까요?"),
    askHelp: "링크를 만든 기기와 이름, 게임, 배운 기록을 함께 쓰게 돼요.",
    ownGames: "이 브라우저에서 하던 게임은 기기를 해제할 때까지 보이지 않아요.",
    accept: "이 기기 추가",
    already: "이미 같은 게임을 쓰는 기기예요. 링크는 다른 기기에서 여세요.",
    done: (name) =>
      `됐어요. 이제 이 기기에서도 ${name ? `${name} 님의` : "내"} 게임을 할 수 있어요.`,
    toGames: "내 게임 보러 가기",
    seatAsk: "다른 브라우저에서 하고 있었나요?",
    seatHelp:
      "자리는 그 브라우저에 남아 있어요. 거기서 hexhall을 열어 ‘내 기기’를 누르고, " +
      "그 링크를 여기서 여세요.",
    seatHelpHost: "방장에게 자리를 비워 달라고 한 뒤 다시 앉아도 돼요.",
  },
  erase: {
    title: "내 정보 지우기",
    who: (name) => (name ? `${name} 님의 정보를 모두 지울까요?` : "내 정보를 모두 지울까요?"),
    consequences: [
      "내 이름, 배우는 사람 모두의 이름과 기록, 가져온 게임과 분석, 나만 가진 게임이 지워져요. 추가한 기기에서도 사라져요.",
      "함께 둔 게임은 상대에게 남지만 내 이름은 빠져요. 진행 중인 게임에서는 봇이 내 자리를 " +
        "이어받아요.",
      "모임에서도 나가요. 명단에서 고른 이름은 그 명단에 남아요. " +
        "다른 진행자가 없는 모임은 모든 기록과 함께 지워져요.",
    ],
    keep: "지우지 않기",
    ask: "지우고 나면 되돌릴 수 없어요.",
    eraseDo: "지우기",
    done: "내 정보를 모두 지웠어요.",
  },
  howTo: {
    title: "게임 방법",
    keys: "단축키",
    keyList: {
      arrows: "미리보기 옮기기",
      lift: "미리보기 거두기",
      zoom: "확대·축소",
      pan: "판 움직이기",
    },
  },
} satisfies typeof english;

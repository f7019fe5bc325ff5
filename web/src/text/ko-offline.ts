import type { enOffline, enOfflineRefusals } from "./en-offline";

export const koOffline: typeof enOffline = {
  title: "인터넷 없이 하기",
  keep: "이 기기에 저장",
  stop: "그만 받기",
  remove: "내려받은 파일 지우기",
  removeAsk: "지우면 인터넷이 있어야 열 수 있어요. 저장된 게임은 그대로 남아요.",
  removeDo: "지우기",
  fetching: "내려받기",
  starting: "게임을 준비하고 있어요…",
  states: {
    not_kept: "기차 안에서도 한 화면 게임, ‘보통’ 단계까지의 봇, 배우기를 쓸 수 있어요.",
    fetching: "내려받고 있어요. 그동안 게임을 해도 돼요.",
    interrupted: "내려받기가 끊겼어요. 다시 연결되면 이어서 받아요.",
    ready: "준비됐어요. 이제 인터넷이 없어도 이 주소가 열려요.",
    storage_full: "기기에 저장 공간이 모자라요. 공간을 비우고 다시 해 보세요.",
    insecure:
      "브라우저는 https로 시작하는 주소만 저장하는데, 이 주소는 http로 시작해요. 운영하는 분께 " +
      "https 주소를 받아서 거기서 저장해 주세요.",
    unsupported:
      "이 브라우저에는 저장할 수 없어요. 시크릿 모드를 끄고 이 사이트의 데이터 저장을 허용하거나, " +
      "최신 크롬, 사파리, 파이어폭스에서 열어 주세요.",
  },
  mayBeCleared:
    "오래 쓰지 않거나 공간이 모자라면 브라우저가 지울 수 있어요. 홈 화면에 추가해 두면 더 안전해요.",
  needs: {
    friends: "각자 기기로 하려면 서버가 있어야 해요.",
    strongBots: "보통보다 센 봇은 서버가 있어야 해요.",
    analysis: "엔진은 서버가 있어야 해요.",
    puzzles: "이 게임의 퍼즐은 서버가 있어야 해요.",
    groups: "모임은 서버가 있어야 해요.",
    devices: "기기를 추가하려면 서버가 있어야 해요.",
    link: "다른 사람에게 보낼 링크는 서버가 있어야 해요.",
    erase: "내 데이터를 지우려면 서버가 있어야 해요.",
  },
  because: {
    away: "지금은 연결되지 않아요.",
    none: "이 사이트에는 서버가 없어요.",
  },
  playHere: "대신 한 화면에서 하기",
  botsHere: "이 게임은 이 기기에서 돌아가서, 봇은 보통까지만 있어요.",
  offer: "연결이 끊겼어요. 이 기기만으로 이어서 할 수 있어요.",
  weakerBots: "봇은 보통 실력으로 둬요.",
  carryOn: "여기서 이어 하기",
  savedHere: "기기에 저장됨",
  played: "오프라인 게임, 순위에 안 들어감",
  onlyThese: "연결이 없는 동안에는 이 기기에 저장된 게임만 보여요.",
  erased: "이 브라우저에 있는 이름, 진도, 게임을 모두 지워요.",
};

export const koOfflineRefusals: typeof enOfflineRefusals = {
  needs_server: "서버가 있어야 하는 기능인데, 이 사이트에는 서버가 없어요.",
  not_fetched: "게임을 내려받지 못했어요. 네트워크 연결을 확인해 주세요.",
  not_sent: "서버가 아직 이 게임을 받지 않았어요. 이 기기에는 잘 저장되어 있어요.",
  storage_full: "기기의 저장 공간이 가득 차서 저장하지 못했어요. 공간을 비워 주세요.",
  storage_refused:
    "브라우저가 저장을 막아서 아무것도 바뀌지 않았어요. 이 사이트의 데이터 저장을 허용하거나 " +
    "시크릿 모드를 꺼 주세요.",
  no_python: "이 브라우저는 서버 없이 게임을 돌릴 수 없어요. 최신 브라우저로 열어 주세요.",
  damaged_here: "이 기기에 저장된 내용이 손상되어 이 게임을 열 수 없어요.",
  saved_by_newer: "더 새로운 hexhall이 저장한 게임이에요. 인터넷에 연결하고 새로 고쳐 주세요.",
};

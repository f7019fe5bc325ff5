import type { enGroupRefusals, enGroups } from "./en-groups";

export const koGroups = {
  title: "모임",
  pitch: "가족과 동아리의 순위표, 우리 반 대회",
  back: "모임으로 돌아가기",
  pausedByOrganiser: "진행자가 모든 판을 잠시 멈췄어요.",
  endedEarly: "그 판은 중간에 끝났어요.",
  movingOn: "잠시 뒤에 자동으로 넘어가요.",
  unattended: "한 수도 두지 않은 사람이 있어서, 이 판은 모임 기록에 남지 않아요.",
  callOffAsk: "모임으로 돌아가고, 이 판은 기록에 남지 않아요.",
  standings: "순위표",
  finishTask: "다 했어요",
} satisfies typeof enGroups;

export const koGroupRefusals = {
  no_such_group: "그 코드의 모임이 없어요. 삭제되었을 수도 있어요.",
  reserved: "모임의 판이라서 자리가 있는 사람만 들어올 수 있어요.",
  not_member: "이 모임에 참가하지 않았어요.",
  not_organiser: "진행자만 할 수 있어요.",
  not_playing: "둘 사람에 나도 넣어 주세요.",
  no_name: "이름을 먼저 써 주세요.",
  name_taken: "다른 사람이 그 이름을 골랐어요. 내 이름이라면 진행자에게 말해 주세요.",
  already_member: "이 기기는 이미 참가했어요.",
  group_locked: "잠긴 모임이에요. 진행자에게 열어 달라고 하세요.",
  group_full: "한 모임에는 300명까지 들어올 수 있어요.",
  too_many_groups: "들어간 모임이 너무 많아요. 먼저 하나에서 나가 주세요.",
  no_such_member: "그 사람은 이제 모임에 없어요.",
  no_such_table: "지난 시즌의 게임이에요.",
  event_running: "대회가 진행 중이에요.",
  no_event: "대회가 끝났어요.",
  last_round: "마지막 라운드였어요.",
  too_few: "기기로 들어온 사람이 두 명 이상 있어야 해요.",
  tables_open: "아직 두고 있는 판이 있어요. 기다리거나 먼저 끝내 주세요.",
  still_playing: "아직 게임 중인 사람이 있어요. 그 판을 먼저 끝내거나 취소해 주세요.",
  table_over: "그 판은 방금 끝났어요.",
  season_full: "이번 시즌이 가득 찼어요. 대회를 끝내고 설정에서 새 시즌을 시작해 주세요.",
  bad_quotes: '큰따옴표(")가 닫히지 않았거나 그 뒤에 글자가 있어요. 따옴표를 빼 주세요.',
} satisfies typeof enGroupRefusals;

import type { importing as en } from "./en-import";

export const importing: typeof en = {
  importTitle: "게임 가져오기",
  importHelp: "SGF, HexWorld 링크, 수 목록, hexhall JSON을 읽을 수 있어요.",
  paste: "게임 기록",
  file: "파일 고르기",
  open: "가져오기",
  faultAt: (move, cause) => `${move}번째 수: ${cause}`,
  faults: {
    empty: "기록이 비어 있어요.",
    broken: "기록이 손상되어 읽을 수 없어요.",
    unknown_format: "읽을 수 없는 형식이에요.",
    other_game: "다른 게임의 기록이에요.",
    many_games: "파일에 여러 판이 들어 있어요. 한 판씩 가져와 주세요.",
    malformed_move: "수를 알아볼 수 없어요.",
    off_board: "판을 벗어난 자리예요.",
    link_without_moves:
      "이 링크에는 둔 수가 들어 있지 않아요. 그 사이트에서 SGF 파일을 내려받아 골라 주세요.",
    too_large: "기록은 100,000바이트까지 가져올 수 있어요.",
    too_long: "기록은 722수까지 가져올 수 있어요.",
    too_complex: "다른 수나 판을 고친 곳이 너무 많아요.",
    variation: "다른 수나 표시, 해설이 이 게임과 맞지 않아요.",
    not_text:
      "글자로 된 파일이 아니거나 중간에 잘렸어요. 게임 기록이라면 UTF-8로 다시 저장해 주세요.",
    sgf_syntax: "SGF가 중간에 잘렸거나 괄호가 맞지 않아요.",
    sgf_bracket: "아래의 마지막 ] 때문에 이름이나 해설이 일찍 끝나요. \\]로 고쳐 주세요:",
    sgf_bracket_or_charset:
      "여기서 ] 때문에 이름이나 해설이 일찍 끝나요. 파일에 ]가 없다면 UTF-8로 다시 저장하세요:",
    json_syntax: "JSON이 중간에 잘렸거나 잘못 적힌 곳이 있어요.",
    two_moves: "SGF의 한 노드에 수가 두 개 들어 있어요.",
    start: "기록에 적힌 설정이나 처음 배치로는 게임을 시작할 수 없어요.",
    field: "기록에서 이 항목이 빠졌거나 잘못됐어요:",
    wrong_winner: "기록에 적힌 승자가 실제로 둔 결과와 달라요.",
    newer_format: "더 새로운 hexhall에서 만든 기록이에요.",
  },
  importedWithNotes: "가져왔어요. 이것만 확인해 주세요.",
  openImported: "게임 보러 가기",
  notices: {
    size_guessed: (n) =>
      `판 크기가 적혀 있지 않아 ${n}×${n} 판으로 짐작했어요. ` +
      "틀렸다면 크기를 고르고 다시 가져오세요.",
    size_ignored: (size) => `글에 적힌 다른 크기(${size})는 쓰지 않았어요.`,
    skipped: (text) => `이 부분은 읽지 않았어요: “${text}”`,
    other_games: (n) => `첫 판만 읽고 나머지 ${n}판은 뺐어요.`,
    cut_off: () => "링크가 말줄임표로 끝나서 마지막 수들이 잘렸을 수 있어요.",
    undone: (n) => `두었다가 무른 ${n}수는 분석판에서 볼 수 있어요.`,
    after_end: (n) => `게임이 끝난 뒤에 둔 ${n}수는 게임에 넣지 않았어요.`,
    variations: (n) => `다른 수 ${n}개는 분석판에서 볼 수 있어요.`,
    variations_cut: (n) => `다른 수 가운데 둘 수 없거나 한도(2,000수)를 넘는 ${n}수는 뺐어요.`,
    tree_too_large: () => "다른 수와 해설이 너무 커서 뺐어요.",
    annotations: (names) => `보여 줄 수 없는 표시(${names})는 뺐어요.`,
    edited: (n) => `${n}수를 둔 뒤에 판을 고친 기록이라서 거기서부터 시작해요.`,
    passes: (n) => `같은 색이 연달아 둔 곳에 패스를 ${n}번 넣었어요.`,
    order_guessed: () => "색깔별로 따로 적힌 수를 번갈아 둔 것으로 읽었어요.",
    order_doubtful: () => "번호나 줄, 이름표가 둔 수와 맞지 않아요. 수의 순서를 확인해 주세요.",
    colours_guessed: () => "수에 색이 적혀 있지 않으니 누가 이겼는지 확인해 주세요.",
    swap_guessed: () => "교환 뒤에 둔 수가 없어서 서로 색을 바꾼 것으로 읽었어요.",
    result_guessed: (text) => `결과(${text})의 앞 숫자를 먼저 둔 쪽의 것으로 읽었어요.`,
    result_ignored: (text) => `결과(${text})가 분명하지 않거나 둔 수와 달라서 뺐어요.`,
    names_changed: (n) => `이름을 ${n}자로 줄였거나 표시할 수 없는 글자를 뺐어요.`,
    charset_guessed: (name) =>
      `파일의 인코딩을 ${name} 방식으로 짐작했어요. 이름이나 해설이 깨져 보이면 UTF-8로 ` +
      "저장해서 다시 가져오세요.",
    clock_cut: (part) => `시간 규칙에서 이 부분은 뺐어요: “${part}”`,
    clock_ignored: (clock) => `hexhall에 없는 시간 규칙(${clock})이라서 뺐어요.`,
    unclosed: (text) => `이름이나 해설을 닫는 ]가 빠진 듯해요. “${text}”도 그 일부로 읽었어요.`,
  },
};

import { count } from "../../../text/en-grammar";

export const importing = {
  importTitle: "Import a game",
  importHelp: "SGF, a HexWorld link, a list of moves, or hexhall's JSON.",
  paste: "Record",
  file: "Choose a file",
  open: "Import",
  faultAt: (move: number, cause: string) => `Move ${move}: ${cause}`,
  faults: {
    empty: "The record is empty.",
    broken: "The record is damaged.",
    unknown_format: "hexhall cannot read this as a game.",
    other_game: "That is a record of another game.",
    many_games: "That file holds several games. Import one at a time.",
    malformed_move: "That is not a move.",
    off_board: "That is off the board.",
    link_without_moves:
      "That link holds no moves. Download the game's SGF file on that site, and choose it here.",
    too_large: "A record holds at most 100,000 bytes.",
    too_long: "A record holds at most 722 moves.",
    too_complex: "The record has too many variations or edits.",
    variation: "A variation, a mark or a comment does not fit the game.",
    not_text: "That file is not text, or is cut off. If it is a record, save it as UTF-8.",
    sgf_syntax: "The SGF is cut off, or its brackets do not match.",
    sgf_bracket: "The last ] here ends a name or a comment too early. Write it as \\]:",
    sgf_bracket_or_charset:
      "A ] ends a name or a comment too early here. If your file shows none, save it as UTF-8:",
    json_syntax: "The JSON is cut off, or has a slip in it.",
    two_moves: "One SGF node holds two moves.",
    start: "No game can begin with the record's options or setup.",
    field: "This part of the record is missing or wrong:",
    wrong_winner: "The record's winner is not the one that its moves give.",
    newer_format: "That record needs a newer hexhall.",
  },
  importedWithNotes: "Imported. Please check:",
  openImported: "Go to the game",
  notices: {
    size_guessed: (n: string) =>
      `No board size was given, so ${n} × ${n} is a guess. If it is wrong, choose the size and ` +
      "import the game again.",
    size_ignored: (size: string) => `The text also names the size ${size}, which was not used.`,
    skipped: (text: string) => `This was left out: “${text}”`,
    other_games: (n: string) => `Only the first game was read. Left out: ${n} more.`,
    cut_off: (_: string) => "The link ends in dots, so its last moves may be cut off.",
    undone: (n: string) => `The analysis board has the ${count(+n, "move")} that had been undone.`,
    after_end: (n: string) => `Not part of the game: ${count(+n, "move")} after its end.`,
    variations: (n: string) => `The analysis board shows its ${count(+n, "variation")}.`,
    variations_cut: (n: string) =>
      `Left out of the variations: ${count(+n, "move")}, illegal or past the limit of 2,000.`,
    tree_too_large: (_: string) => "The variations and comments were too large, and left out.",
    annotations: (names: string) => `Annotations that hexhall cannot show were left out: ${names}.`,
    edited: (n: string) =>
      `The board was edited after ${count(+n, "move")}, so the game begins from there.`,
    passes: (n: string) => `A colour moved twice in a row. Passes put in: ${n}.`,
    order_guessed: (_: string) =>
      "Each colour's moves were listed apart, and are taken to alternate.",
    order_doubtful: (_: string) =>
      "The numbers, rows or labels do not fit the moves. Check their order.",
    colours_guessed: (_: string) => "No move names its colour, so check who won.",
    swap_guessed: (_: string) => "No move follows the swap, so it is taken for trading sides.",
    result_guessed: (text: string) => `“${text}” is taken to name the first mover first.`,
    result_ignored: (text: string) =>
      `The result “${text}” is unclear or does not fit the moves, and was left out.`,
    names_changed: (n: string) =>
      `A name was cut to ${n} characters, or lost characters that cannot be shown.`,
    charset_guessed: (name: string) =>
      `The file's encoding is a guess: ${name}. If names or comments look wrong, save it as ` +
      "UTF-8 and import it again.",
    clock_cut: (part: string) => `The clock was kept, but without this part: “${part}”`,
    clock_ignored: (clock: string) => `hexhall has no clock like ${clock}, so it was left out.`,
    unclosed: (text: string) =>
      `A name or a comment seems to lack its closing ], so “${text}” was read as part of it.`,
  },
};

import type { GameWords } from "../../game";

export const puzzles: GameWords["puzzles"] = {
  themes: {
    mend: ["Mend the link", "Orange has come between you and a stone, or your edge."],
    bridge: ["Bridge out", "Go on by a bridge."],
    edge: ["Reach the edge", "Find the stone that a template joins to your edge."],
    join: ["Join up", "One stone links two of your groups."],
    cut: ["Close combat", "Block Orange's path, stone against stone."],
    far_block: ["Block from afar", "Block Orange's path without touching it."],
    break_in: ["Break in", "Step into an orange bridge."],
    ladder: ["Ladders", "You are held off your edge. The answer lies along that row."],
    quiet: ["Quiet moves", "The winning stone does nothing obvious."],
  },
  task: () => "Blue to play and win. Only one first move does it.",
  failed: (_, reply, isEnd) =>
    `That loses to ${reply}. ${isEnd ? "Orange has joined its edges." : "Step through to see how."}`,
};

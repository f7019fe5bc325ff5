import type { LessonText } from "../../../game";

const lessons: Record<string, LessonText> = {
  neighbours: [
    "Six neighbours",
    "Two cells are neighbours when they share a side.",
    "Put a stone on each neighbour of the orange stone.",
    "Six, all equally close. That is all a chain is made of.",
    "That cell shares no side with the orange stone.",
  ],
  crossing: [
    "The shortest crossing",
    "You are Blue, and win by joining top to bottom. Nobody is in your way this time.",
    "Cross the board with as few stones as you can.",
    "Seven stones: one in every row.",
    "That stone is wasted. Seven will do, one in every row.",
  ],
  "rows-columns": [
    "Rows and columns",
    "Call the cell in row r and column c (r,c). It touches (r−1,c), (r−1,c+1), (r,c−1), " +
      "(r,c+1), (r+1,c−1) and (r+1,c).",
    "Play on the two neighbours of (3,3) that have no 3 in them.",
    "One number goes up as the other goes down. From here on, a column is its letter and " +
      "comes first: (2,4) is d2.",
    "Work out (r−1,c+1) and (r+1,c−1), with r = 3 and c = 3.",
  ],
  squares: [
    "These are not squares",
    "On paper, c3 and d4 look like diagonal neighbours. On hexagons they do not touch.",
    "Blue has not won yet. Find the gap and close it.",
    "Now every stone shares a side with the next.",
    "The gap is still open. Look between c3 and d4.",
  ],
  "early-end": [
    "The board need not fill",
    "The game ends the moment a chain is complete, mostly with many cells still empty.",
    "Win with one stone.",
    "Won, on a board that is mostly empty.",
    "There was a win in one. Follow your chain from the top.",
  ],
  "no-draws": [
    "Why there are no draws",
    "On a full board, the only thing that can stop Blue is an orange wall from side to " +
      "side. And such a wall is Orange's win.",
    "Fill the last cell. Then fill whole boards at random, and look for a draw.",
    "Whoever got that cell had to win. Now try to find a draw at random.",
    "",
  ],
  bridge: [
    "Bridges",
    "Two stones that share two empty neighbours form a bridge. It cannot be cut: if your " +
      "opponent takes one of the two, you take the other.",
    "Build a bridge from d4, as to the ring, and save it when Orange breaks in.",
    "A bridge goes twice as fast as a step, and is just as safe.",
    "A bridge needs two shared neighbours, and once one is taken you need the other.",
  ],
  creeping: [
    "Do not creep along the edge",
    "A line that crawls along the side has one way forward, and one stone stops it.",
    "Leave the edge by a bridge.",
    "Now you have room on both sides.",
    "Look for a cell off the edge that shares two empty neighbours with a3.",
  ],
  "shortest-path": [
    "Attack and defend at once",
    "Your path and your opponent's must cross. A stone at the crossing works twice.",
    "Play on Orange's shortest path, and shorten your own.",
    "One step closer for you, and one in Orange's way.",
    "Look at the gap between Orange's two groups.",
  ],
  "long-chain": [
    "Watch the other chain",
    "It is easy to follow your own plan and miss a long, winding chain.",
    "Orange is one stone from winning. Stop it.",
    "Before every move, trace your opponent's chain too.",
    "Orange wins next move. Trace it from the left edge.",
  ],
  centre: [
    "Open in the centre",
    "A cell on the edge has four neighbours or fewer. The centre has six, and room all round.",
    "Play the strongest first move.",
    "From d4 you can bridge in all six directions.",
    "The centre, d4, has the most ways to go.",
  ],
  "first-player": [
    "Why the first player wins",
    "An extra stone never hurts. So if the second player had a sure plan, the first could " +
      "place any stone and then steal that plan. With no draws, the first player must have a " +
      "win. The argument names no move, though.",
    "Find the win yourself on this small board.",
    "The win is there on every size of board. The trouble is finding it.",
    "With that stone, the win slips away.",
  ],
  openings: [
    "Which first moves win",
    "Our solver has proved all 49. With perfect play, ✓ wins and × loses.",
    "Choose a first move that wins.",
    "It wins, as long as you make no mistake afterwards.",
    "Against perfect play, that one loses.",
  ],
  swap: [
    "The swap rule",
    "Moving first is an advantage. So under the swap rule, the second player may take over " +
      "the first stone in place of moving.",
    "You are Orange, and Blue has opened on d4, which wins. Make it yours.",
    "Now the win is yours. So under this rule, nobody opens in the centre.",
    "Against d4, every stone loses. Press Swap.",
  ],
  "no-swap": [
    "When not to swap",
    "Swap only a stone that wins. A weak one is better left to your opponent.",
    "You are Orange, and Blue has opened on a1, which loses. Make a winning move.",
    "That wins. A good opener picks a stone that makes this choice hard.",
    "That loses. Leave a1 to Blue, and play near the centre.",
  ],
  "second-row": [
    "Two cells to the edge",
    "An edge template is a stone and some empty cells that join it to its edge, whatever " +
      "the opponent does. The smallest is a bridge to the edge.",
    "Orange has stepped into your template. Reach the bottom.",
    "One row back from your edge, two empty cells are all that you need.",
    "Now Orange can take the template's other cell, and win.",
  ],
  "third-row": [
    "The ziggurat",
    "On the third row from its edge, a stone is joined to it by these eight cells. Each " +
      "outline is one way down, and Orange can spoil only one.",
    "Orange has spoilt the left way. Keep d5 joined to the bottom.",
    "Joined. Once you see a ziggurat, you can play elsewhere until it is attacked.",
    "That lets Orange through. Stay inside the right-hand outline.",
  ],
  "fourth-row": [
    "From the fourth row",
    "Even the fourth row from the edge is safe, given these 19 cells. Whatever Orange tries " +
      "in them, there is an answer.",
    "Orange has played d5. Keep e4 joined to the bottom.",
    "Your new stone has a ziggurat of its own.",
    "That loses. Step down one row, to where a ziggurat still fits.",
  ],
  ladder: [
    "Ladders",
    "Orange runs beside its edge, and each stone threatens to reach it. You must block each " +
      "time. That is a ladder.",
    "Block Orange from the right edge, all the way down.",
    "Orange ran out of board, and your blocks made your chain.",
    "Now Orange can reach the edge. Block the free cell beside its last stone.",
  ],
  escape: [
    "A ladder escape",
    "A ladder alone never arrives. But a stone that waits further along the row, like f6, " +
      "is an escape.",
    "Run your ladder along row 6, to the outlined stone.",
    "Two ways down now, and Orange can block only one. Without f6, the same ladder loses.",
    "Now Orange can cut you off. Each stone must touch the last, and threaten the edge.",
  ],
  "escape-fork": [
    "An escape with a threat",
    "No escape waits here, and pushing on loses. Place one that also threatens something " +
      "else, so that Orange has no time to stop both.",
    "Jump to the right in row 6. Then use whichever link Orange leaves.",
    "That stone was an escape for the ladder, and one step from f4 as well.",
    "That loses. Look for a cell that is one stone from c6, and one stone from f4.",
  ],
  "two-routes": [
    "Keep two routes open",
    "One threat can be blocked. Two at once cannot.",
    "Make two ways to win, and then take the one that is left.",
    "Orange could block only one.",
    "You need a stone that leaves two different winning cells.",
  ],
  "double-threat": [
    "A double threat",
    "Two threats win in the middle of a game too. A stone with two separate ways to your " +
      "group is as good as joined.",
    "Play next to both rings. Then take the one that Orange leaves.",
    "Joined below, and the top is a bridge away.",
    "That loses. One cell touches both rings, and has a bridge to the top.",
  ],
  "far-block": [
    "Block at a distance",
    "Block right in front of a chain, and it goes round you. Step back, and you have time " +
      "to meet it on either side.",
    "Stop Orange from reaching the right edge.",
    "That is the only move that wins. Every block that touches Orange loses.",
    "Now Orange can get past. From c4, only one bridge leads straight towards the right " +
      "edge. Stand at its end.",
  ],
};

export default lessons;

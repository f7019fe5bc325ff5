import type { LessonText } from "../../game";

export const lessons: Record<string, LessonText> = {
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
  squares: [
    "These are not squares",
    "On paper, c3 and d4 look like diagonal neighbours. On hexagons they do not touch.",
    "Blue has not won yet. Find the gap and close it.",
    "Now every stone shares a side with the next.",
    "The gap is still open. Look between c3 and d4.",
  ],
  bridge: [
    "Bridges",
    "Two stones that share two empty neighbours form a bridge. It cannot be cut: if your " +
      "opponent takes one of the two, you take the other.",
    "Build a bridge from d4, and save it when Orange breaks in.",
    "A bridge goes twice as fast as a step, and is just as safe.",
    "A bridge needs two shared neighbours, and once one is taken you need the other.",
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
    "On a full board, the only thing that can stop Blue is an orange wall from side to side. " +
      "And such a wall is Orange's win.",
    "Fill the last cell. Then fill whole boards at random, and look for a draw.",
    "Whoever got that cell had to win. Now try to find a draw at random.",
    "",
  ],
  "first-player": [
    "Why the first player wins",
    "An extra stone never hurts. So if the second player had a sure plan, the first could place " +
      "any stone and then steal that plan. With no draws, the first player must have a win. " +
      "The argument names no move, though.",
    "Find the win yourself on this small board.",
    "The win is there on every size of board. The trouble is finding it.",
    "The win slipped away. Try starting in the middle.",
  ],
  centre: [
    "Open in the centre",
    "A cell on the edge has four neighbours or fewer. The centre has six, and room all round.",
    "Play the strongest first move.",
    "From d4 you can bridge in all six directions.",
    "The centre, d4, has the most ways to go.",
  ],
  openings: [
    "Which first moves win",
    "Our solver has proved all 49. With perfect play, ✓ wins and × loses.",
    "Choose a first move that wins.",
    "It wins, as long as you make no mistake afterwards.",
    "Against perfect play, that one loses.",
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
  "two-routes": [
    "Keep two routes open",
    "One threat can be blocked. Two at once cannot.",
    "Make two ways to win, and then take the one that is left.",
    "Orange could block only one.",
    "You need a stone that leaves two different winning cells.",
  ],
};

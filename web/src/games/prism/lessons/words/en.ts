import type { LessonText } from "../../../game";

const lessons: Record<string, LessonText> = {
  place: [
    "Choose, try, place",
    "You are Ruby. Choose the piece below, and tap the board to try it. Nothing is played " +
      "until you tap it again or press Place.",
    "Put the piece on the outline.",
    "Choose, try, place. You can change your mind until the last step.",
    "",
  ],
  turn: [
    "Turn a piece",
    "A piece that does not fit is drawn dashed. The two round arrows turn it, a sixth of a " +
      "circle at a time.",
    "Turn the piece, and put it on the outline.",
    "A piece can lie in up to six directions.",
    "It fits there, but it is not on the outline. Turn it the other way.",
  ],
  flip: [
    "Flip a piece",
    "Some pieces differ from their mirror image, and no turning will help. The button with " +
      "two triangles flips them over.",
    "Flip the piece, and put it on the outline.",
    "With turns and flips, a piece has up to 12 ways to lie.",
    "It fits there, but it is not on the outline.",
  ],
  fit: [
    "Let ✦ find a fit",
    "On a crowded board, ✦ turns, flips and moves the piece for you. Each press shows the " +
      "next place where it fits.",
    "This piece fits in just one place. Find it with ✦, and place it.",
    "✦ finds a place that is allowed. Whether it is a good one is up to you.",
    "",
  ],
  start: [
    "Rule 1: start on your star",
    "Each colour begins on its own ★. Most pieces need turning to fit into the corner: use " +
      "the round arrows, or ✦.",
    "Cover Ruby's ★ with any piece.",
    "A first piece needs nothing more.",
    "",
  ],
  link: [
    "Rule 2: link by a bridge",
    "Each new piece needs a bridge: a white line from a corner of your colour. Each " +
      "bridge leads to a glowing cell.",
    "Place a piece on a glowing cell.",
    "Every new piece brings new glowing cells. A piece that you try near one snaps onto it.",
    "",
  ],
  touching: [
    "Rule 3: never touch your own",
    "Two pieces of one colour may not share a side, so the × cells are closed to Ruby. " +
      "Other colours you may touch freely.",
    "Place a piece that touches Sapphire.",
    "Hugging other colours wastes no room.",
    "That was allowed, but it does not touch Sapphire.",
  ],
  blocking: [
    "Rule 4: a cut bridge",
    "A bridge through the middle of one piece is cut, as the red ones are. Between two " +
      "different pieces, a bridge slips through.",
    "Get out by the white bridge, between Sapphire and Topaz.",
    "Two pieces side by side are no wall.",
    "",
  ],
  ending: [
    "Rule 5: who wins",
    "Nobody may pass, and a colour with no move is finished. When all are, whoever has the " +
      "fewest cells left in their box wins.",
    "You are walled in. Get rid of as many cells as you can.",
    "Every cell counts at the end.",
    "A bigger piece fits there.",
  ],
  corners: [
    "Why hexagons need bridges",
    "Squares can touch at just a corner. Hexagons cannot: three meet at every corner, and " +
      "any two share a side. A bridge is the next closest thing.",
    "Place your one-cell piece at the end of a bridge.",
    "Corner to corner, one side's length apart.",
    "",
  ],
  "big-first": [
    "Big pieces first",
    "Room runs out, and big pieces are the first to stop fitting. Keep the one-cell piece " +
      "as a last resort.",
    "Place a five-cell piece.",
    "Small pieces will still fit later.",
    "That one would still have fitted later.",
  ],
  anchors: [
    "Add glowing cells",
    "The more glowing cells you have, the harder you are to shut in. Try a piece, and its " +
      "new ones are counted. Long pieces bring the most.",
    "Open eight or more new glowing cells.",
    "Nobody can cover all of those.",
    "Not enough. Reach out into open space with a big piece.",
  ],
  cover: [
    "Cover their cells",
    "Blue glowing cells are Sapphire's, red ones are yours, and purple is both. One that is " +
      "covered is gone.",
    "Cover two of Sapphire's glowing cells with one piece.",
    "More room for you, and less for Sapphire.",
    "That covers fewer than two.",
  ],
  cut: [
    "Cut their bridges",
    "The white lines are Sapphire's bridges. Lie on both sides of one with a single piece, " +
      "and the glowing cell behind it goes dark.",
    "Make a blue glowing cell go dark without covering it.",
    "You took a glowing cell without covering it.",
    "No uncovered cell went dark. Cover both cells beside a white line, and leave its end " +
      "empty.",
  ],
  middle: [
    "Reach for the centre",
    "Stay in your corner and you get walled in. The crossed ring is the centre, and the " +
      "numbers are your steps from it.",
    "Get five steps closer to the centre with one piece.",
    "Long pieces make good first moves.",
    "Not close enough. Point a long piece at the centre.",
  ],
  "two-colours": [
    "Two colours each",
    "In a full game for two you have two colours, and their cells left are added. They are " +
      "strangers, so keep them out of each other's way. In Quick you have one.",
    "Play Ruby, then Topaz, each without covering the other's glowing cells.",
    "Two colours, and neither in the other's way.",
    "That covers a glowing cell of your other colour, at the ×.",
  ],
  reserve: [
    "Reserve some space",
    "Space that no rival can get into is yours to fill last. You play Ruby and Topaz. The " +
      "arrow is the only way past your wall.",
    "Fill the way where the arrow starts: wall off 40 cells or more.",
    "Nobody can take the outlined space. Fill it last, and play elsewhere first.",
    "A rival can still get in. Fill the narrow way between your Topaz pieces.",
  ],
  keep: [
    "Which pieces to keep",
    "No rival can get to the outline, so the piece that fits it can wait. So can small pieces, " +
      "which fit anywhere.",
    "Keep the outline's piece. Take five cells that a rival could get: try the top.",
    "Both big pieces have a place, and the small ones are left for the end.",
    "Keep the piece that has the outline's shape. The other fits at the top, until your rival gets there.",
  ],
  "block-next": [
    "Block whoever moves next",
    "Sapphire moves right after you, so only you can block it in time. The arrow is its way " +
      "into the open.",
    "Cover or cut off four blue glowing cells.",
    "Sapphire has lost its best way into the open space.",
    "Sapphire keeps too many. Cover some glowing cells, and cut the bridges to others.",
  ],
  split: [
    "Split their two colours",
    "Your rival's Sapphire and Emerald are about to wall you out. One piece in the " +
      "outlined gap can block both at once.",
    "Cover or cut off two glowing cells of each colour.",
    "One piece has blocked two colours, and you are through.",
    "That does not take two green cells and two blue ones. Try a bent piece in the gap.",
  ],
};

export default lessons;

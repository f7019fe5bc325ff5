import type { LessonText } from "../../game";

export const lessons: Record<string, LessonText> = {
  start: [
    "Rule 1: start on your star",
    "You are Ruby. Choose a piece, try it on the board, and then place it.",
    "Cover your ★ with any piece.",
    "A first piece needs nothing more.",
    "",
  ],
  link: [
    "Rule 2: link by a bridge",
    "A bridge is the short line from a corner of your piece to a corner of the new one. The " +
      "glowing cells, your anchors, are at the far ends of your bridges.",
    "Place a piece on a glowing cell.",
    "Every new piece brings new anchors.",
    "",
  ],
  touching: [
    "Rule 3: never touch your own",
    "Two pieces of one colour may not share a side. Try it, and see the preview refuse. Other " +
      "colours you may touch freely.",
    "Place a piece that touches Sapphire.",
    "Hugging other colours wastes no room.",
    "That was legal, but it does not touch Sapphire.",
  ],
  blocking: [
    "Rule 4: a cut bridge",
    "The bridges to the × cells run through the middle of one piece, so they are cut. Between " +
      "two different pieces there is a crack, and a bridge slips through.",
    "Try a × cell. Then get out between Sapphire and Topaz.",
    "Two pieces side by side are no wall.",
    "",
  ],
  ending: [
    "Rule 5: who wins",
    "Nobody may pass. A colour with no move is finished, and at the end the cells still in " +
      "your box count against you.",
    "You are walled in. Get rid of as many cells as you can.",
    "Every cell counts at the end.",
    "A bigger piece fits there.",
  ],
  corners: [
    "Why hexagons need bridges",
    "Squares can touch at just a corner. Hexagons cannot: three meet at every corner, and any " +
      "two of them share a side. The bridge is the next closest thing.",
    "Place your one-cell piece as close to your colour as the rules allow.",
    "Corner to corner, one side's length apart.",
    "Use the one-cell piece, under tab 1.",
  ],
  "big-first": [
    "Big pieces first",
    "Room runs out, and big pieces are the first to stop fitting. Keep the one-cell piece as " +
      "a last resort.",
    "Place a five-cell piece.",
    "Small pieces will still fit later.",
    "That one would still have fitted later.",
  ],
  anchors: [
    "Add anchors",
    "The more anchors you have, the harder you are to shut in. Long, spindly pieces in open " +
      "space bring the most.",
    "Open eight or more new anchors.",
    "Nobody can cover all of those.",
    "Not enough. Reach out into open space with a big piece.",
  ],
  cover: [
    "Cover their anchors",
    "A covered anchor is gone. It hurts most whoever moves next. Sapphire's are ringed.",
    "Cover two of Sapphire's anchors with one piece.",
    "More room for you, and less for Sapphire.",
    "Aim for two ringed cells at once.",
  ],
  cut: [
    "Cut their bridges",
    "Lie on both sides of a bridge with one piece, and the anchor behind it goes dark.",
    "Press against Sapphire, so that one of its bridges is cut.",
    "You took an anchor without covering it.",
    "Your piece must lie between Sapphire and a ringed cell, leaving that cell empty.",
  ],
  middle: [
    "Reach for the centre",
    "Stay in your corner and you get walled in. From the centre you can go anywhere.",
    "Get five steps closer to the centre with one piece.",
    "Long pieces make good first moves.",
    "Use a long piece, pointing at the middle.",
  ],
  "two-colours": [
    "Two colours each",
    "With two players you have two colours, and their cells left are added. To each other they " +
      "are strangers: they may touch, and they cut each other's bridges. Keep them apart, and " +
      "drive them between your opponent's.",
    "Play Ruby, then Topaz, without covering the other's anchors.",
    "Two colours, and neither in the other's way.",
    "That covers an anchor of your other colour.",
  ],
};

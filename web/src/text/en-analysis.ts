export const enAnalysis = {
  title: "Analysis",
  practice: "Practice board",
  pitch: "Move for every side, try variations, and see what the engine can prove.",
  analyse: "Analyse",
  seeNotes: "See the comments and variations",
  open: "Open the board",
  empty: "Empty board",
};

export const enAnalysisRefusals = {
  no_such_analysis: "There is no analysis at this link. It may have been deleted.",
  too_many_analyses: "You keep as many analyses as you can. Delete some first.",
  still_playing_it: "The engine is off here: you are still playing this game against someone.",
  no_analysis: "That engine cannot analyse this game.",
  engine_failed: "That engine gave no move for this position.",
};

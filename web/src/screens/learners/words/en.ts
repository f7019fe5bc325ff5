export default {
  title: "Learners",
  help: "Everyone who learns here has their own lessons, puzzles, streaks and rating.",
  soFar: "Whose is the progress so far?",
  next: "Who else is learning?",
  name: "Name",
  add: "Add",
  full: (most: number) => `There is room for ${most} learners. Remove one to add another.`,
  rename: (name: string) => `Rename ${name}`,
  renaming: "Change the name",
  remove: (name: string) => `Remove ${name}`,
  removing: "Remove this learner",
  removeAsk: (name: string) =>
    `This deletes ${name}'s lessons, puzzles, streaks and rating for good, on all your devices.`,
  removeDo: "Remove",
  faults: {
    empty: "Each learner needs a name.",
    long: "That name is too long.",
    taken: "Each learner needs a different name.",
  },
};

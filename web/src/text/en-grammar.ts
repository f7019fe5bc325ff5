export const count = (n: number, thing: string) => `${n} ${thing}${n === 1 ? "" : "s"}`;

export const YOU = "You";

/** "Mina wins", but "You win". */
export const does = (name: string, verb: string) => `${name} ${verb}${name === YOU ? "" : "s"}`;

/** For the middle of a sentence. */
export const theirs = (name: string) => (name === YOU ? "your" : `${name}'s`);

export const listed = (names: string[]) => new Intl.ListFormat("en-GB").format(names);

export const whose = (name: string) => (name === YOU ? "Your" : `${name}'s`);

/** The names, and the verb that agrees with them. */
export const all = (names: string[], one: string, many: string) =>
  `${listed(names)} ${names.length > 1 || names[0] === YOU ? many : one}`;

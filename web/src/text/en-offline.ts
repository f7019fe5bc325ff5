import { count } from "./en-grammar";

export const enOffline = {
  title: "Play with no network",
  keep: "Keep on this device",
  stop: "Stop",
  remove: "Remove the download",
  removeAsk: "hexhall will need a network to open. Your saved games stay.",
  removeDo: "Remove",
  fetching: "Download",
  starting: "Getting the games ready…",
  states: {
    not_kept:
      "Games on one screen, every bot, review, puzzles and lessons, on a train or anywhere.",
    fetching: "Downloading. You can play meanwhile.",
    interrupted: "The download has stopped. It goes on from here when the connection is back.",
    preparing:
      "Only the engine is still to come. It is being prepared, which takes a minute or two.",
    ready: "Ready. This address now opens with no network.",
    storage_full: "This device has too little room for it. Free some space, and try again.",
    insecure:
      "Browsers keep only pages whose address begins with https, and this one's begins with " +
      "http. Ask whoever runs this hexhall for an https address, and keep it from there.",
    too_old:
      "This browser cannot run the games by itself. That takes Safari 16.4, Chrome 112, " +
      "Firefox 121 or later, without Lockdown Mode.",
    unsupported:
      "This browser cannot keep hexhall. Leave private browsing and allow this site to store " +
      "data, or open it in an up-to-date Chrome, Safari or Firefox.",
  },
  mayBeCleared: "The browser may clear it after long disuse, or if space runs out.",
  install: {
    shares: "Adding hexhall to the home screen guards against that.",
    startsEmpty:
      "An app on the home screen guards against that, but starts empty: take your games along " +
      "with “Back up or move”.",
  },
  engines: {
    starting: "Getting the engine ready…",
    notFetched: "The engine could not be downloaded. It comes when the connection is back.",
    botWaits: {
      not_fetched: "This bot will move once its engine has come.",
      no_engines: "This bot's engine cannot run here.",
    },
    seatNormal: "Let Normal play",
  },
  moving: {
    title: "Back up or move",
    pitch: "Your games and progress are only in this browser. One file keeps them safe.",
    help:
      "One file holds the games, analyses, progress, names and settings that are saved here. Keep " +
      "it as a backup, or open it in another browser or the app on your home screen. Opening it " +
      "deletes nothing.",
    save: "Save the file",
    open: "Open a file",
    reading: "Reading the file…",
    added: (n: number) =>
      n
        ? `Added ${count(n, "item")}, with your progress and settings.`
        : "Added your progress and settings. No game was new.",
    damaged: (n: number) => `${count(n, "item")} could not be read.`,
    askedOnSite: "Played in your browser before?",
    asked: "Played with no network in your browser before?",
    offer:
      "The games that were saved there have not come along. Tap “Back up or move” on " +
      "its home page, and open that file here.",
    decline: "No, thanks",
  },
  needs: {
    friends: "Playing on separate devices needs a server.",
    groups: "Groups need a server.",
    devices: "Adding a device needs a server.",
    link: "A link for others needs a server.",
    erase: "Erasing your data needs the server.",
  },
  away: "It cannot be reached just now.",
  playHere: "Share this screen instead",
  offer:
    "The connection has gone. This device can carry on, with any move that you placed and the turn's time afresh.",
  carryOn: "Carry on here",
  savedHere: "Saved here",
  played: "Played offline",
  onlyThese: "With no connection, only the games that this device keeps are here.",
};

/** What a static site says in place of words about other people, links or a server. */
export const enSite = {
  ways: "Share one screen, or take on the bots.",
  dismissAsk: "It leaves this list. Games that were finished stay in My games.",
  deleteAsk: "It is deleted from this browser for good.",
  erased: "Your names, progress and games are deleted from this browser.",
  refusals: {
    offline: "This site cannot be reached. Check your connection.",
    no_such_room: "This browser has no game at that address.",
    no_such_game: "This browser has no finished game at that address.",
    no_such_analysis: "This browser has no analysis at that address.",
  },
};

export const enOfflineRefusals = {
  needs_server: "That page is not on this site, where everyone plays on one screen.",
  not_fetched: "The games could not be downloaded. Check your connection.",
  not_loaded: "That part of the page has not loaded. Check your connection, and reload.",
  not_sent: "The server has not taken this game yet. It is safe on this device.",
  storage_full: "This device's storage is full, so that was not saved. Free some space.",
  storage_refused:
    "The browser will not let hexhall save, so nothing changed. Allow this site to store data, " +
    "or leave private browsing.",
  storage_lost:
    "The browser has lost touch with what is saved on this device. Nothing has been deleted. " +
    "If this lasts, close the browser and open it again.",
  no_python:
    "This browser cannot run the games by itself. That takes Safari 16.4, Chrome 112, " +
    "Firefox 121 or later.",
  no_engines:
    "The engine cannot run here, so there are no bots above Normal, no analysis and fewer puzzles.",
  not_saved_games:
    "That is not a hexhall backup, or it is damaged. A single game is imported in My games.",
  file_of_newer: "A newer hexhall made that file. Connect to the network, reload, and try again.",
  damaged_here: "What this device saved of this game is damaged, so it cannot be opened.",
  saved_by_newer: "A newer hexhall saved this game. Connect to the network, and reload.",
};

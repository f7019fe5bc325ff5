import { enAnalysis } from "./en-analysis";
import { enClocks } from "./en-clocks";
import { count } from "./en-grammar";
import { enGroups } from "./en-groups";
import { enLearn } from "./en-learn";
import { enOffline, enSite } from "./en-offline";
import { enPath } from "./en-path";
import { enSeats } from "./en-seats";
import { enTable } from "./en-table";

export default {
  ...enSeats,
  ...enTable,
  ...enLearn,
  ...enPath,
  analysis: enAnalysis,
  clocks: enClocks,
  groups: enGroups,
  offline: enOffline,
  site: enSite,
  levels: {
    beginner: "Beginner",
    easy: "Easy",
    casual: "Fairly easy",
    normal: "Normal",
    skilled: "Skilled",
    hard: "Hard",
    expert: "Expert",
    master: "Master",
  },
  common: {
    home: "Home",
    close: "Close",
    cancel: "Cancel",
    dismiss: "Got it",
    save: "Save",
    none: "None",
    copy: "Copy",
    copied: "Copied.",
    copyByHand: "The text is selected. Copy it from there.",
    share: "Share",
    connecting: "Connecting…",
  },
  delays: {
    offline: "There is no connection to the server. Trying again…",
    preparing: "The bots are being prepared, which takes a minute or two after a first start.",
    bots_busy: "The bots are busy with other games. Trying again…",
    thinking: "The engine is still thinking…",
    store_unavailable: "The server cannot reach its database. Trying again…",
  },
  home: {
    tagline: "Two games on hexagons.",
    ways: "Share one screen, invite friends, or take on the bots.",
    play: "Play",
    joinTitle: "Join a friend or a group",
    code: "Code or link",
    join: "Join",
    unfinished: "Carry on",
    yourTurn: "Your turn",
    inLobby: "Not started",
    justBegun: "Just begun",
    betweenGames: "Between games",
    rematch: "Play again?",
    asked: "Ready to play?",
    asksMe: "Waiting for your answer",
    gamesAreSafe: "Your games are saved, and will be here when it is back.",
    moves: (n: number) => count(n, "move"),
    dismiss: "Remove from this list",
    dismissAsk: "Its link still leads to it, and it comes back if the others want you there.",
    dismissDo: "Remove",
  },
  devices: {
    title: "My devices",
    pitch: "Use your name, games and progress on another device of your own.",
    help:
      "Use your name, games and progress on another phone, computer or browser of your own. " +
      "This is not an invitation: to play a friend, send them a room's link.",
    makeLink: "Make a private link",
    link: "Private link",
    linkHelp:
      "Open this on the other device within an hour. Whoever opens it first can play as you, so " +
      "keep it to yourself.",
    cancelLink: "Cancel the link",
    added: "The device has been added.",
    linked: (n: number, thisOne: boolean) =>
      `${count(n, "device")} added${thisOne ? ", counting this one" : ""}.`,
    unlink: "Remove added devices",
    unlinkAsk: "Only the device that you first played on keeps your name, games and progress.",
    unlinkDo: "Remove",
    ask: (name: string) => (name ? `Play as ${name} on this device?` : "Add this device?"),
    askHelp:
      "It will share one name, and all games and progress, with the device that made the link.",
    ownGames: "This browser has games of its own. They are hidden for as long as it stays added.",
    accept: "Add this device",
    already: "This device has those games already. Open the link on the other one.",
    done: (name: string) =>
      `Done. ${name ? `${name}'s` : "Your"} games are now on this device too.`,
    toGames: "Go to my games",
    seatAsk: "Were you playing in another browser?",
    seatHelp:
      "Your seat stays with that browser. Open hexhall there, choose “My devices”, and " +
      "open its link here.",
    seatHelpHost: "Or ask the host to free the seat, and then take it.",
  },
  erase: {
    title: "Erase my data",
    who: (name: string) => (name ? `Erase ${name} from hexhall?` : "Erase yourself from hexhall?"),
    consequences: [
      "Your name, every learner's name and progress, your imports and analyses, and the games that were yours alone are deleted, " +
        "and your added devices lose them too.",
      "People you played with keep those games, without your name. In a game that is still " +
        "going, a bot takes your seat.",
      "You leave your groups, and a name that you picked from a list stays on that list. A group " +
        "that nobody else organises is deleted, with all its results.",
    ],
    keep: "Keep everything",
    ask: "This cannot be undone.",
    eraseDo: "Erase",
    done: "Your data has been erased.",
  },
  howTo: {
    title: "How to play",
    keys: "Keys",
    keyList: {
      arrows: "Move the preview",
      lift: "Lift the preview",
      zoom: "Zoom",
      pan: "Pan",
    },
  },
};

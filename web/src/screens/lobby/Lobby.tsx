import { useState } from "preact/hooks";
import { classes } from "../../classes";
import * as flow from "../../ui/flow.module.css";
import * as notices from "../../ui/notices.module.css";
import { Page } from "../../ui/Page";
import { HowToButton } from "../HowTo";
import { type InRoom, send } from "../inRoom";
import { Trouble } from "../table/Notices";
import { noticeOf } from "../table/proposals";
import { kindOf, type Time } from "../time/kinds";
import { Family } from "./Family";
import { Gathering } from "./Gathering";
import { Launch, LaunchOnline } from "./Launch";
import { configure, GameTerms, OtherTerms } from "./Terms";

/** A one-screen room waits for nobody. It is here only to set up its next game. */
function OneScreen(room: InRoom) {
  /** A choice that this room cannot take, and for which a new one is offered. */
  const [onlineTime, setOnlineTime] = useState<Time | null>(null);

  function setTime(time: Time) {
    const { isCorrespondence } = kindOf(time);
    setOnlineTime(isCorrespondence ? time : null);
    return isCorrespondence || configure(room, time);
  }

  return (
    <>
      <GameTerms {...room} />
      <div class={flow.stack}>
        <Family {...room} />
        <OtherTerms {...room} time={onlineTime} onTime={setTime} />
      </div>
      {onlineTime ? (
        <LaunchOnline {...room} time={onlineTime} />
      ) : (
        <Launch {...room} onStart={() => send(room.connection, { type: "start" })} />
      )}
    </>
  );
}

export function Lobby(room: InRoom) {
  const { connection, view, game } = room;
  return (
    <Page title={game.words().name} tools={<HowToButton game={game} />}>
      <Trouble connection={connection} />
      {noticeOf(view) && (
        <p class={classes(notices.notice, notices.trouble)} role="alert">
          {noticeOf(view)}
        </p>
      )}
      <div class={flow.columns}>
        {view.online ? <Gathering {...room} /> : <OneScreen {...room} />}
      </div>
    </Page>
  );
}

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { titleOf } from "../../games";
import { BoardPicture } from "../../games/BoardPicture";
import { Tokens } from "../../games/Tokens";
import { words } from "../../text";
import { headline } from "../../text/names";
import { Button, SaveButton } from "../../ui/Button";
import * as buttons from "../../ui/Button.module.css";
import { Copyable } from "../../ui/Copyable";
import { Dialog } from "../../ui/Dialog";
import { NeedsServer } from "../../ui/NeedsServer";
import { PRODUCT } from "../../ui/Page";
import * as prose from "../../ui/prose.module.css";
import { toast } from "../../ui/toast";
import type { InRoom } from "../inRoom";
import { SmallFace } from "../rating/Face";
import { useReviewLink } from "../reviewLink";
import { drawPoster } from "./poster";
import * as css from "./Share.module.css";
import { payingLine, standingsOf } from "./standings";

/** A picture of the result. It is also shown, since in a chat app only a long press may save it. */
export function Share(props: InRoom & { onClose(): void }) {
  const { game } = props;
  // The picture is for others, so it calls nobody "you".
  const players = props.view.players.map((player) => ({ ...player, mine: false }));
  const view = { ...props.view, players };
  const standings = standingsOf({ ...props, view });
  const t = words();
  const models = useRef<HTMLDivElement>(null);
  const [picture, setPicture] = useState<{ address: string; file: File }>();
  const link = useReviewLink(view.game_id ?? "");
  const won = headline(view.players, view.online);
  const name = `${PRODUCT}-${game.name}.png`;

  async function draw(theme: HTMLElement, board: SVGSVGElement) {
    const tokens = theme.querySelectorAll(":scope > span");
    const canvas = await drawPoster({
      ...{ theme, board, headline: won },
      title: [
        PRODUCT,
        titleOf(game, view.options),
        view.ending === "stopped" && t.result.stoppedShort,
      ]
        .filter(Boolean)
        .join(" · "),
      lines: standings.map(({ rankText, name, exit, tally }, index) => ({
        ...{ rank: rankText, name },
        tokens: [...(tokens[index]?.querySelectorAll("svg") ?? [])],
        note: [exit, tally?.text(tally.total)].filter(Boolean).join(" · "),
      })),
      footer: payingLine(view, standings),
    });
    const address = canvas.toDataURL();
    canvas.toBlob((png) => png && setPicture({ address, file: new File([png], name, png) }));
  }

  useEffect(() => {
    const board = models.current?.querySelector("svg");
    if (models.current && board) draw(models.current, board).catch(() => toast(t.refusals.unknown));
  }, []);

  const drawings = useMemo(
    () => (
      <div ref={models} class={prose.spoken} aria-hidden="true">
        <BoardPicture game={game} board={view.board} />
        {standings.map(({ seat, colours, level }) => (
          <span key={seat}>
            <Tokens game={game} colours={colours} />
            <SmallFace level={level} />
          </span>
        ))}
      </div>
    ),
    [],
  );
  const parcel = picture && { files: [picture.file], text: link ? `${won} ${link}` : won };
  const canSend = parcel && navigator.canShare?.(parcel);
  return (
    <Dialog title={t.common.share} onClose={props.onClose}>
      {!picture && drawings}
      <div class={css.poster}>
        {picture && <img src={picture.address} alt={t.result.picture} />}
      </div>
      <div class={buttons.actions}>
        <SaveButton primary={!canSend} address={picture?.address} name={name}>
          {t.result.savePicture}
        </SaveButton>
        {canSend && (
          <Button primary onClick={() => navigator.share(parcel).catch(() => {})}>
            {t.result.sendPicture}
          </Button>
        )}
      </div>
      <NeedsServer to="link">
        <Copyable label={t.review.link} text={link ?? ""} />
      </NeedsServer>
    </Dialog>
  );
}

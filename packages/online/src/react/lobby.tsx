import { RoundResult, type BoardProps } from '@roshambo/ui';
import { Button } from '@roshambo/ui/internal';
import type { ReactNode } from 'react';
import { CopyableLink } from './copyable-link.js';
import { JoinForm, type NameProps } from './join-form.js';
import { inviterName, reasonFor, type Words } from './sentences.js';
import type { LiveRoom } from './use-room.js';

/** For what is shown before there is a game to show. */
export interface LobbyOptions extends NameProps {
  /** The address that the invitation gives. Defaults to the page's own. */
  link?: string;
  /** More ways to pass the link on, under the invitation. */
  share?: ReactNode;
  /** What to do instead, under the reason why the room cannot be opened. */
  fallback?: ReactNode;
  /** Offers Watch to someone who may watch but not play. Call `useRoom` with `watch` from then on. */
  onWatch?: () => void;
}

interface LobbyProps extends LobbyOptions, Pick<BoardProps, 'icons'> {
  room: LiveRoom;
  words: Words;
  /** Called once Join, Watch or Try again has done its work. */
  onEnter: () => void;
}

/** What stands in for the board: a dead end, a seat on offer, a wait, or a link to send. */
export function Lobby(props: LobbyProps): ReactNode {
  const { room, words, link, share, fallback, onWatch, name, onNameChange, icons, onEnter } = props;
  const { status, state, invitation } = room;
  const { error } = state;

  function watch(): void {
    onWatch?.();
    onEnter();
  }

  function retry(): void {
    room.retry();
    onEnter();
  }

  if (error && status === 'failed') {
    // Another sign-in, or a quieter moment, changes nothing about these.
    const isFinal = error.isOver || error.code === 'no-room' || error.code === 'bad-request';
    const canWatch = error.canWatch && !!onWatch;
    return (
      <>
        <div className="rps-verdict">
          <div className="rps-headline" role="alert">
            {reasonFor(words, error)}
          </div>
          <div className="rps-detail">
            {error.code === 'room-full' && !error.isOver && words.roomFullHint}
          </div>
        </div>
        {canWatch && <Button onClick={watch}>{words.watch}</Button>}
        {!isFinal && (
          <Button className={canWatch || fallback ? 'rps-field' : 'rps-action'} onClick={retry}>
            {words.tryAgain}
          </Button>
        )}
        {fallback}
      </>
    );
  }

  if (invitation) {
    const { from, bestOf, rules, accept } = invitation;
    const terms = words.terms(bestOf && (bestOf + 1) / 2);
    return (
      <>
        <RoundResult
          {...{ rules, icons }}
          players={state.players}
          seat={room.seat}
          // Two fists at the ready, over the invitation in place of "Pick your move".
          messages={{
            ...words,
            pick: from ? words.invitedBy(inviterName(words, from)) : words.invited,
          }}
          note={<span role="status">{error ? words.reconnecting : terms}</span>}
        />
        <JoinForm
          {...{ name, onNameChange, words }}
          accept={(chosen) => accept(chosen).then(onEnter)}
        />
      </>
    );
  }

  if (status === 'joining') {
    return (
      <div className="rps-verdict" role="status">
        <div className="rps-headline">{words.joining}</div>
        <div className="rps-detail">{error && words.reconnecting}</div>
      </div>
    );
  }

  return (
    <>
      <div className="rps-verdict" role="status">
        <div className="rps-headline">{words.invite}</div>
        <div className="rps-detail">
          {words.inviteHint + (state.spectators ? ` ${words.watchHint}` : '')}
        </div>
        <div className="rps-detail">{state.connected ? words.nobodyYet : words.reconnecting}</div>
      </div>
      <CopyableLink link={link ?? location.href} words={words} />
      {share}
    </>
  );
}

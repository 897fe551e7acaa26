import { winsToTake } from '@roshambo/core/internal';
import { RoundResult, type BoardProps } from '@roshambo/ui';
import { Button } from '@roshambo/ui/internal';
import type { ReactNode } from 'react';
import { CopyableLink } from './copyable-link.js';
import { JoinForm, type NameProps } from './join-form.js';
import { inviterName, reasonFor, type Words } from './describe-room.js';
import type { View } from './view.js';

/** For what is shown before there is a game to show. */
export interface LobbyOptions extends NameProps {
  /** The address that the invitation gives. Defaults to the page's own. With null, nothing is said of a link. */
  link?: string | null;
  /** More ways to pass the link on, under the invitation. */
  share?: ReactNode;
  /** What to do instead, under the reason why the room cannot be opened or reached. */
  fallback?: ReactNode;
  /** Offers Watch to someone who may watch but not play. Call `useRoom` with `watch` from then on. */
  onWatch?: () => void;
}

interface LobbyProps extends LobbyOptions, Pick<BoardProps, 'icons' | 'compact' | 'components'> {
  view: View;
  words: Words;
  /** Called once Join, Watch or Try again has done its work. */
  onEnter: () => void;
}

/** A headline, and a line under it for each detail that there is. */
function notice(headline: string, details: ReactNode[], role = 'status'): ReactNode {
  return (
    <div className="rps-verdict" role={role}>
      <div className="rps-headline">{headline}</div>
      {details.map((detail, index) => (
        <div key={index} className="rps-detail">
          {detail}
        </div>
      ))}
    </div>
  );
}

/** What stands in for the board: a dead end, a seat on offer, a wait, or a link to send. */
export function Lobby(props: LobbyProps): ReactNode {
  const { view, words, link, share, fallback, onWatch, onEnter, icons, compact, components } =
    props;
  const { screen, state, invitation, isWatching } = view;
  const { error, closed } = state;
  const { bestOf } = invitation ?? state;
  const offline = error && words.reconnecting;
  const terms = offline ?? words.terms(winsToTake(bestOf));

  const entering = (act?: () => void) => (): void => {
    act?.();
    onEnter();
  };

  if (error && screen === 'failed') {
    // Another sign-in, or a quieter moment, changes nothing about these.
    const isFinal = error.isOver || error.code === 'no-room' || error.code === 'bad-request';
    const canWatch = error.canWatch && !!onWatch;
    const hasHint = error.code === 'room-full' && !error.isOver;
    return (
      <>
        {notice(reasonFor(words, error), [hasHint && words.roomFullHint], 'alert')}
        {canWatch && (
          <Button as={components?.Button} data-action="watch" onClick={entering(onWatch)}>
            {words.watch}
          </Button>
        )}
        {!isFinal && (
          <Button
            as={components?.Button}
            className={canWatch || fallback ? 'rps-field' : 'rps-action'}
            data-action="try-again"
            onClick={entering(view.retry)}
          >
            {words.tryAgain}
          </Button>
        )}
        {fallback}
      </>
    );
  }

  if (invitation) {
    const { from, rules, accept } = invitation;
    const headline = from ? words.invitedBy(inviterName(words, from)) : words.invited;
    return (
      <>
        {compact ? (
          notice(headline, [terms])
        ) : (
          <RoundResult
            {...{ rules, icons, components }}
            players={state.players}
            seat={view.seat}
            // Two fists at the ready, over the invitation in place of "Pick your move".
            messages={{ ...words, pick: headline }}
            note={<span role="status">{terms}</span>}
          />
        )}
        <JoinForm {...props} {...invitation} accept={(chosen) => accept(chosen).then(onEnter)} />
      </>
    );
  }

  if (screen === 'joining' || closed) {
    const why = closed?.by && words.withdrawn;
    return (
      <>
        {closed ? notice(words.nobodyJoined, [why]) : notice(words.joining, [offline])}
        {(closed || offline) && fallback}
      </>
    );
  }

  if (link === null || isWatching)
    return notice(words.nobodyYet, [terms, isWatching && words.watching]);

  const hint = words.inviteHint + (state.spectators ? ` ${words.watchHint}` : '');
  return (
    <>
      {notice(words.invite, [hint, offline ?? words.nobodyYet])}
      <CopyableLink {...props} link={link ?? location.href} />
      {share}
    </>
  );
}

import { RoshamboError, type LiveGame } from '@roshambo/core';
import { Board } from '@roshambo/ui';
import { type ReactNode } from 'react';
import { InviteButton } from '../../parts/invite-button.js';
import { newGame, newNames } from '../../data/choose-game.js';
import type { Game } from '../../data/games.js';
import { describeSetup, type Setup } from '../../data/setup.js';
import { isOnScreen, openDialog } from '../../data/navigation.js';
import { rememberGame, showGame } from '../../data/use-route.js';
import { GameScreen } from '../../parts/game/game-screen.js';
import { RematchActions } from '../../parts/game/rematch-actions.js';
import { useCountdown } from '../../data/settings.js';
import { useLocalGame } from '../../data/use-local-game.js';
import { askToKeepStorage } from '../../data/use-preference.js';
import { useIsLarge } from '../../parts/use-is-large.js';
import { OpponentCard, OpponentLine } from './opponent.js';
import './local-game.css';

const SPECIAL: Record<Setup['opponent'], string> = {
  learning: 'It learns your habits as you play.',
  random: 'It plays at random.',
  friend: 'Take turns on this device.',
};

const UNREADABLE = 'Your saved game could not be read. It is in Your games.';
const KEPT = 'Your other game is kept, in Your games.';
const NOT_KEPT = 'Your other game is not saved. It is in Your games only for this visit.';

function introduce(setup: Setup, { winsNeeded }: LiveGame<string>): string {
  const length = winsNeeded === 1 ? 'One win takes it.' : `First to ${winsNeeded}.`;
  return winsNeeded ? `${length} ${SPECIAL[setup.opponent]}` : SPECIAL[setup.opponent];
}

interface LocalGameProps {
  stored: Game;
  /** A game with rounds in it that the player has just left. */
  left: Game | undefined;
  onRound: () => void;
}

/** A game on this device. Give it the setup as its key. */
export function LocalGame({ stored, left, onRound }: LocalGameProps): ReactNode {
  const { key, setup, names } = stored;
  const game = useLocalGame(stored, {
    // A seat makes the player "You", which only one with no name wants.
    seat: setup.opponent === 'friend' || names[0] ? null : 'player1',
    revealDelay: useCountdown(),
    onRound() {
      // This is also called when the player leaves the game during a countdown.
      if (!isOnScreen(key)) return;
      askToKeepStorage();
      onRound();
      rememberGame({ setup });
    },
  });

  const isLarge = useIsLarge();

  const isReading = setup.opponent === 'learning' && game.allRounds.length > 0;
  let note: ReactNode = isReading && game.phase !== 'revealing' && <OpponentLine game={game} />;
  if (game.phase === 'picking' && !game.picked.player1) {
    if (!game.rounds.length) note = introduce(setup, game);
    if (left) note = left.unsaved ? NOT_KEPT : KEPT;
  }

  const error = game.storageError;
  const warning = error instanceof RoshamboError && error.code === 'invalid-save' && UNREADABLE;

  const hasRounds = game.allRounds.length > 0;
  const newGameButton = (
    <button
      className="button"
      aria-disabled={!hasRounds}
      onClick={() => hasRounds && showGame(newGame(setup, newNames(setup, names)))}
    >
      New game
    </button>
  );
  // Where New game has been pressed it stays, dimmed, so that nothing else comes under the finger.
  // At the end of a match it is on the board.
  const actions = (
    <div className="actions">
      {(hasRounds || left) && game.phase !== 'over' && newGameButton}
      <InviteButton setup={setup} />
    </div>
  );
  return (
    <>
      <div className="setup-bar">
        <button className="setup-summary" onClick={() => openDialog('Setup')}>
          <span>{`${describeSetup(setup)} `}</span>
          <b>Change</b>
        </button>
        {isLarge && actions}
      </div>
      <GameScreen
        game={game}
        renderBoard={(board) => (
          <Board
            {...board}
            className={`${board.className} ${setup.opponent}`}
            note={warning ? <span role="alert">{warning}</span> : note}
            renderEnd={() => <RematchActions game={game}>{newGameButton}</RematchActions>}
          />
        )}
      >
        {isReading && <OpponentCard game={game} />}
        {!isLarge && actions}
      </GameScreen>
    </>
  );
}

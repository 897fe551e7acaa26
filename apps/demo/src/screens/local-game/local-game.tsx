import { RoshamboError, type LiveGame, type RoshamboErrorCode } from '@roshambo/core';
import { Board } from '@roshambo/ui';
import { type ReactNode } from 'react';
import { InviteButton } from '../../parts/invite-button.js';
import { addRecord, type GameRecord } from '../../data/records.js';
import { describeSetup, queryOf, type Setup } from '../../data/setup.js';
import { useNames } from '../../data/use-names.js';
import { isOnScreen, openDialog, openGame } from '../../data/navigation.js';
import { rememberGame } from '../../data/use-route.js';
import { GameScreen } from '../../parts/game/game-screen.js';
import { RematchActions } from '../../parts/game/rematch-actions.js';
import { useCountdown } from '../../data/settings.js';
import { useLocalGame } from '../../data/use-local-game.js';
import { useIsLarge } from '../../parts/use-is-large.js';
import { OpponentCard, OpponentLine } from './opponent.js';
import './local-game.css';

const SPECIAL: Record<Setup['opponent'], string> = {
  learning: 'It learns your habits as you play.',
  random: 'It plays at random.',
  friend: 'Take turns on this device.',
};

const OTHER_SAVE: Partial<Record<RoshamboErrorCode, string>> = {
  'invalid-save': 'Your saved game could not be read. It is in Your games.',
  'storage-conflict': 'Also played in another tab. If you play on, both games are kept.',
};

function introduce(setup: Setup, { winsNeeded }: LiveGame<string>): string {
  const length = winsNeeded === 1 ? 'One win takes it.' : `First to ${winsNeeded}.`;
  return winsNeeded ? `${length} ${SPECIAL[setup.opponent]}` : SPECIAL[setup.opponent];
}

interface LocalGameProps {
  record: GameRecord;
  /** Whether the player has just left another game that has rounds in it. */
  leftAnother: boolean;
  onRound: () => void;
}

/** A game on this device. Give it the setup as its key. */
export function LocalGame({ record, leftAnother, onRound }: LocalGameProps): ReactNode {
  const { setup } = record;
  const [yourName] = useNames(setup);
  const game = useLocalGame(record, {
    // A seat makes the player "You", which only one with no name wants.
    seat: setup.opponent === 'friend' || yourName.trim() ? null : 'player1',
    revealDelay: useCountdown(),
    onRound() {
      // This is also called when the player leaves the game during a countdown.
      if (!isOnScreen(record)) return;
      onRound();
      rememberGame({ setup });
    },
  });

  const isLarge = useIsLarge();

  const isReading = setup.opponent === 'learning' && game.rounds.length > 0;
  let note: ReactNode = isReading && game.phase !== 'revealing' && <OpponentLine game={game} />;
  if (game.phase === 'picking' && !game.picked.player1) {
    if (!game.rounds.length) note = introduce(setup, game);
    if (leftAnother) note = 'Your other game is kept, in Your games.';
  }

  const error = game.storageError;
  const warning = error instanceof RoshamboError && OTHER_SAVE[error.code];

  const hasRounds = game.allRounds.length > 0;
  const newGame = (
    <button
      className="button"
      aria-disabled={!hasRounds}
      onClick={() => hasRounds && openGame(queryOf(setup), addRecord(setup))}
    >
      New game
    </button>
  );
  // Where New game has been pressed it stays, dimmed, so that nothing else comes under the finger.
  // At the end of a match it is on the board.
  const actions = (
    <div className="actions">
      {(hasRounds || leftAnother) && game.phase !== 'over' && newGame}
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
            renderEnd={() => <RematchActions game={game}>{newGame}</RematchActions>}
          />
        )}
      >
        {isReading && <OpponentCard game={game} />}
        {!isLarge && actions}
      </GameScreen>
    </>
  );
}

import type { LiveGame } from '@roshambo/core';
import type { BoardProps, Messages } from '@roshambo/ui';
import type { ReactNode } from 'react';
import { openingSetup } from '../../data/setup.js';
import { useQuery } from '../../data/navigation.js';
import { getPreference } from '../../data/use-preference.js';
import { Confetti } from './confetti.js';
import { isGoodNews } from '../good-news.js';
import { MatchesWon } from './matches-won.js';
import { OpponentCards } from './opponent-cards.js';
import { Review } from './review.js';
import { KEYS, useSwitch } from '../../data/settings.js';
import { SoundButton } from '../sound/sound-button.js';
import './game.css';

interface GameScreenProps {
  game: LiveGame<string>;
  messages?: Messages;
  /** Draws the board, given what every board here has. */
  renderBoard: (props: BoardProps<string>) => ReactNode;
  /** One more card. If it goes at the end of a match, the matches won take its room. */
  children?: ReactNode;
}

/** Any game, local or online: the board, and all that looks back on the play. */
export function GameScreen(props: GameScreenProps): ReactNode {
  const { game, messages, renderBoard } = props;
  const { winner, seat, players, resumed } = game;
  const [hasKeys] = useSwitch('hotkeys');
  const { opponent } = openingSetup(useQuery(), getPreference('setup'));
  const isLearning = players.player2.isComputer && opponent === 'learning';
  // The opponent's card comes with the first tap, so that the first result moves nothing.
  const hasBegun = game.allRounds.length > 0 || game.phase === 'revealing';
  return (
    <div className="game">
      <SoundButton game={game} />
      <div className="stage">
        {renderBoard({
          className: 'card board',
          game,
          hotkeys: hasKeys && { scope: 'page', keys: KEYS },
          messages,
        })}
        {winner && isGoodNews(game, winner) && !resumed && <Confetti />}
      </div>
      {isLearning && hasBegun && <OpponentCards game={game} />}
      {props.children ||
        (winner && (
          <div className="card extras">
            <MatchesWon {...game} messages={messages} />
          </div>
        ))}
      <Review
        players={players}
        rules={game.rules}
        rounds={game.allRounds}
        winsNeeded={game.winsNeeded}
        stopped={!game.rounds.length || !!game.closed}
        matchesWon={game.matchesWon}
        seat={seat}
        messages={messages}
      />
    </div>
  );
}

import { Match, type GameSource } from '@roshambo/core';
import { Game } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import { useState, type ReactElement } from 'react';

/** Stands for a server that takes 600 ms, and does not like scissors. */
function connect(): GameSource {
  const match = new Match({ bestOf: 3 });
  return {
    getState: match.getState,
    subscribe: match.subscribe,
    rematch: () => match.rematch(),
    async pick(seat, move) {
      await new Promise((resolve) => setTimeout(resolve, 600));
      if (move === 'scissors') throw new Error('Refused');
      match.pick(seat, move);
    },
  };
}

export default function SlowBackend(): ReactElement {
  const [source] = useState(connect);
  return <Game source={source} seat="player1" />;
}

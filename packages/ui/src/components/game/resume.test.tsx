import { render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { press, rows, stopTheClock, wait } from '../../testing/play.js';
import { scripted } from '../../testing/states.js';
import { Game } from './game.js';

stopTheClock();

test('a stored game hydrates with no warning, no callback and no announcement', () => {
  const options = { storageKey: 'game', bestOf: 1, player2: { strategy: scripted('rock') } };
  const first = render(<Game {...options} />);
  press('Paper');
  first.unmount();

  const [onRound, onMatchEnd, onRecoverableError] = [vi.fn(), vi.fn(), vi.fn()];
  const warn = vi.spyOn(console, 'error');
  const game = <Game {...options} onRound={onRound} onMatchEnd={onMatchEnd} />;
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(game);
  expect(rows()).toEqual([]);
  render(game, { container, hydrate: true, onRecoverableError });
  wait();

  expect(screen.getByText('Player wins the match, 1–0')).toBeInTheDocument();
  expect(screen.getByRole('status')).toBeEmptyDOMElement();
  for (const spy of [onRound, onMatchEnd, onRecoverableError, warn])
    expect(spy).not.toHaveBeenCalled();

  press('Rematch', 'Rock');
  expect(screen.getByRole('status')).toHaveTextContent('Tie');
  expect(onRound).toHaveBeenCalledTimes(1);
});

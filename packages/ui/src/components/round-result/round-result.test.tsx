import { lizardSpock } from '@roshambo/core';
import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { friend, stateAfter } from '../../testing/states.js';
import { RoundResult } from './round-result.js';

function show(round, options?, props?) {
  const { players, rounds, rules } = stateAfter([round], { rules: lizardSpock, ...options });
  render(<RoundResult players={players} round={rounds[0]} rules={rules} {...props} />);
}

test.each([
  ['lizard spock', {}, 'Ada wins the round', 'Lizard poisons Spock', 'win'],
  ['rock spock', {}, 'Computer wins the round', 'Spock vaporizes rock', 'lose'],
  ['rock paper', friend, 'Grace wins the round', 'Paper covers rock', 'win'],
  ['rock rock', {}, 'Tie', 'Both played rock', 'tie'],
])('explains %s', (round, options, headline, detail, tone) => {
  show(round, options);
  expect(screen.getByText(headline)).toHaveAttribute('data-tone', tone);
  expect(screen.getByText(detail)).toBeInTheDocument();
  expect(screen.getByRole('status')).toHaveTextContent(headline);
});

test('invents no verb for a round of other rules', () => {
  show('lizard spock', {}, { rules: undefined });
  expect(screen.getByRole('status').textContent).toBe(
    'Ada played lizard, Computer played Spock. Ada wins the round.',
  );
});

test('shows a silent round without announcing it', () => {
  show('rock rock', {}, { silent: true });
  expect(screen.getByText('Tie')).toBeInTheDocument();
  expect(screen.getByRole('status')).toBeEmptyDOMElement();
});

test.each([
  ['a round', {}, 'Ada wins the round'],
  ['a match', { winner: 'player1', score: { player1: 2, player2: 0 } }, 'Ada wins the match, 2–0'],
  ['who left', { winner: 'player2', closed: { reason: 'left', by: 'player1' } }, /^Ada left/],
])('names the player to a watcher who has a seat, for %s', (_, props, sentence) => {
  show('paper rock', friend, { seat: 'player1', readOnly: true, ...props });
  expect(screen.getAllByText(sentence)[0]).toBeInTheDocument();
  expect(document.body).not.toHaveTextContent(/You/);
});

test('does not call an unnamed player "You" to a watcher', () => {
  show('paper rock', { player1: {} }, { seat: 'player1', readOnly: true });
  expect(screen.getByRole('status')).toHaveTextContent(/^Player played paper/);
});

test('shows a lost match as a loss, whoever won its last round', () => {
  show('paper rock', {}, { winner: 'player2', score: { player1: 1, player2: 2 } });
  expect(screen.getByText('Computer wins the match, 2–1')).toHaveAttribute('data-tone', 'lose');
});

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

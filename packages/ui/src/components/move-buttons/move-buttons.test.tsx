import { lizardSpock } from '@roshambo/core';
import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { button, tap } from '../../testing/play.js';
import { MoveButtons } from './move-buttons.js';

test('offers each move, and reports the move alone', () => {
  const onPick = vi.fn();
  render(<MoveButtons rules={lizardSpock} onPick={onPick} />);
  const labels = screen.getAllByRole('button').map((element) => element.textContent);
  expect(labels).toEqual(['Rock', 'Paper', 'Scissors', 'Lizard', 'Spock']);
  tap('Spock');
  expect(onPick.mock.calls).toEqual([['spock']]);
});

test.each(['disabled', 'aria-disabled'])('takes no pick when %s', (prop) => {
  const onPick = vi.fn();
  render(<MoveButtons onPick={onPick} {...{ [prop]: true }} />);
  tap('Rock');
  expect(onPick).not.toHaveBeenCalled();
});

test('plays once for a held Enter', async () => {
  const onPick = vi.fn();
  render(<MoveButtons onPick={onPick} />);
  button('Rock').focus();
  await userEvent.keyboard('{Enter>5/}');
  expect(onPick).toHaveBeenCalledTimes(1);
});

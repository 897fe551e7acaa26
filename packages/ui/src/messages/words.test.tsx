import { defineRules } from '@roshambo/core';
import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Game } from '../components/game/game.js';
import { press, rows, stopTheClock } from '../testing/play.js';
import { scripted } from '../testing/states.js';
import { gameMessages } from './game-messages.js';

stopTheClock();

test('keeps English for what is left out or undefined', () => {
  const messages = { moves: { paper: 'papel' }, verbs: { covers: 'envuelve' }, beats: undefined };
  render(<Game player2={{ strategy: scripted('rock') }} messages={messages} />);
  press('Papel');
  expect(screen.getByText('Papel envuelve rock')).toBeInTheDocument();
});

test('replaces the default names, and no others', () => {
  const messages = { names: { Player: 'Jugador', Computer: 'Máquina' } };
  render(<Game player1={{ name: 'constructor' }} messages={messages} />);
  expect(screen.getByText('Score: constructor 0, Máquina 0.')).toBeInTheDocument();
});

test.each([
  ['the computer', { strategy: scripted('rock') }, ['①', '③', '②', '②']],
  ['a friend', {}, ['①', '¤', '①', '①', '¤', '②', '①', '¤', '②']],
])('leaves no English word when all are replaced, against %s', (_, player2, taps) => {
  const replaced = Object.entries(gameMessages).map(([key, value]) => [
    key,
    typeof value === 'function' ? () => '¤' : '¤',
  ]);
  const messages = {
    ...Object.fromEntries(replaced),
    moves: { rock: '①', paper: '②', scissors: '③' },
  };
  const { container } = render(
    <Game
      player1={{ name: '甲' }}
      player2={{ ...player2, name: '甲' }}
      bestOf={3}
      messages={messages}
    />,
  );
  for (const name of taps) {
    press(name);
    const labels = [...container.querySelectorAll('[aria-label]')].map((node) => node.ariaLabel);
    expect(container.textContent + labels.join()).not.toMatch(/[a-z\d]/i);
  }
  expect(container.querySelector('[data-state=over]')).toBeInTheDocument();
});

const turkish = defineRules({
  ip: { taş: 'sarar' },
  ırmak: { ip: 'sürükler' },
  taş: { ırmak: ' ' },
});

test.each([
  ['tr', ['İpİ', 'IrmakI', 'TaşT']],
  ['az-Latn', ['İpİ', 'IrmakI', 'TaşT']],
  ['not a language', ['IpI', 'IrmakK', 'TaşT']],
])('in a page of lang "%s", capitals follow it and keys differ', (lang, labels) => {
  render(
    <div lang={lang}>
      <Game rules={turkish} hotkeys player2={{ strategy: scripted('taş') }} />
    </div>,
  );
  const buttons = screen.getAllByRole('button');
  expect(buttons.map((button) => button.textContent)).toEqual(labels);
  for (const label of labels) fireEvent.keyDown(buttons[0], { key: label.at(-1), code: '' });
  expect(
    rows()
      .reverse()
      .map((row) => row.split(' ')[0].slice(1)),
  ).toEqual(labels.map((label) => label.slice(0, -1)));
});

test('a blank verb reads as "beats", which can be translated', () => {
  const game = (messages?) => (
    <Game rules={turkish} player2={{ strategy: scripted('ırmak') }} messages={messages} />
  );
  const { rerender } = render(game());
  press('Taş');
  expect(screen.getByText('Taş beats ırmak')).toBeInTheDocument();
  rerender(game({ verbs: { beats: 'yener' } }));
  expect(screen.getByText('Taş yener ırmak')).toBeInTheDocument();
});

test.each(['You win!', '勝ち。', 'فزت؟', '“Done.”', 'Won! 🎉'])(
  '"%s" is announced with one mark',
  (text) => {
    render(
      <Game
        bestOf={1}
        player2={{ strategy: scripted('rock') }}
        messages={{ winsMatch: () => text }}
      />,
    );
    press('Paper');
    expect(screen.getByRole('status')).toHaveTextContent(`rock. ${text} Score`);
  },
);

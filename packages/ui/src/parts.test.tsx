import { lizardSpock, Match, useRockPaperScissors } from '@roshambo/core';
import { act, render, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createRef } from 'react';
import { expect, test } from 'vitest';
import * as ui from './index.js';
import { button, rows, tap } from './testing/play.js';
import { friend, scripted } from './testing/states.js';

const rocks = { player2: { strategy: scripted('rock') } };
const { Scoreboard, RoundResult, MoveButtons, RematchButton, History, Game } = ui;

function Parts(options) {
  const game = useRockPaperScissors({ bestOf: 1, revealDelay: 50, ...options });
  return (
    <>
      <Scoreboard game={game} />
      <RoundResult game={game} />
      <MoveButtons game={game} hotkeys />
      <RematchButton game={game} />
      <History game={game} />
    </>
  );
}

/** Presses keys once the moves are ready for them, and checks that the focus is not lost. */
async function type(keys) {
  await waitFor(() => expect(button('Rock')).not.toHaveAttribute('aria-disabled'));
  await userEvent.keyboard(keys);
  expect(document.body).not.toHaveFocus();
}

test.each([
  ['against the computer', rocks, ['{Tab}{Tab}{Enter}'], 2],
  ['with five moves', { ...rocks, rules: lizardSpock }, ['{Tab}k'], 5],
  ['between friends', friend, ['{Tab}{Tab}{Enter}', '{Tab}{Enter}'], 4],
])('the five parts play by keyboard %s', async (_, options, picks, tabsToRematch) => {
  render(<Parts {...options} />);
  expect(button('Rematch')).toHaveAttribute('aria-disabled');
  for (const keys of picks) await type(keys);
  await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent('wins the match'));
  await userEvent.keyboard(`r{Enter}${'{Tab}'.repeat(tabsToRematch)}`);
  expect([rows().length, document.activeElement]).toEqual([1, button('Rematch')]);
  await userEvent.keyboard('{Enter}');
  expect(rows()).toEqual([]);
  await type('p');
  expect(screen.getByRole('group')).toHaveFocus();
});

test("they look the same whatever the first friend's pick", () => {
  const [rock, paper] = ['Rock', 'Paper'].map((move) => {
    const { container, unmount } = render(<Parts {...friend} />);
    const pressed = button(move);
    tap(move);
    const seen = [container.innerHTML, document.activeElement.role, pressed.isConnected];
    unmount();
    return seen;
  });
  expect(rock).toEqual(paper);
  expect(rock.at(-1)).toBe(false);
});

test.each([
  'LeadChart',
  'MoveChart',
  'OutcomeChart',
  'StreakChart',
  'RulesList',
  'MatchReading',
  'RoundForecast',
])('%s reads its rules and rounds from a game', (name) => {
  const Part = ui[name];
  function Both() {
    const game = useRockPaperScissors({ ...rocks, rules: lizardSpock, seat: 'player1' });
    const { players, rounds, rules, seat } = game;
    const own = name.endsWith('Chart') ? { players, rounds, seat } : {};
    if (/^(Move|R|Match)/.test(name)) own.rules = rules;
    if (name === 'MatchReading') own.rounds = rounds;
    return [
      <MoveButtons key={0} game={game} />,
      <Part key={1} game={game} />,
      <Part key={2} {...own} />,
    ];
  }
  const { container } = render(<Both />);
  tap('Spock');
  expect(container.children[1].outerHTML).toBe(container.children[2].outerHTML);
});

test('a ref follows a root that becomes another element', () => {
  const ref = createRef();
  const { container, rerender } = render(<ui.RoundForecast ref={ref} />);
  rerender(<ui.RoundForecast ref={ref} compact />);
  expect(ref.current).toBe(container.firstChild);
});

test("a host's scoreboard and hands leave the announcements to us, and get no hidden move", () => {
  const components = {
    Scoreboard: ({ game }) => <i>{'♥'.repeat(game.score.player1)}</i>,
    Hand: (props) => <u>{Object.values(props).join(' ').trim()}</u>,
  };
  const match = new Match(friend);
  const { container } = render(<Game source={match} seat="player1" components={components} />);
  const hands = () => [...container.querySelectorAll('u')].map((hand) => hand.textContent);
  act(() => void match.pick('player2', 'rock'));
  expect(hands()).toEqual(['player1 empty', 'player2 hidden']);
  tap('Paper');
  expect(hands()).toEqual(['player1 win paper', 'player2 lose rock']);
  expect(container.querySelector('i').parentElement).toHaveTextContent(/Score: .* 1, .* 0. ♥/);
  expect(screen.getByRole('status')).toHaveTextContent('You win the round');
});

test("in a compact board, renderEnd takes the moves' row and the focus, and rests a moment", async () => {
  render(<Game {...rocks} compact bestOf={1} renderEnd={() => <button>Copy</button>} />);
  tap('Paper');
  const end = button('Copy').parentElement;
  expect([screen.getAllByRole('button').length, document.activeElement]).toEqual([1, end]);
  expect(end).toHaveAttribute('data-paused');
  await waitFor(() => expect(end).not.toHaveAttribute('data-paused'));
});

test('Georgian gets no capitals', () => {
  render(<MoveButtons onPick={() => {}} messages={{ moves: { rock: 'ქვა' } }} />);
  expect(button('ქვა')).toBeInTheDocument();
});

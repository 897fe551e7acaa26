import { fireEvent, render, screen, within } from '@testing-library/react';
import { createRef } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { defineRules } from '@roshambo/core';
import {
  Game,
  History,
  LeadChart,
  MatchReading,
  MoveButtons,
  RoundForecast,
  RoundResult,
  RulesList,
  Scoreboard,
} from '../../index.js';
import { button, press, rows, stopTheClock, tap, wait } from '../../testing/play.js';
import { friend, scripted, stateAfter } from '../../testing/states.js';

stopTheClock();

const ada = { player1: { name: 'Ada' } };
const rocks = { ...ada, player2: { strategy: scripted('rock') } };
const friends = { ...ada, ...friend };
const status = () => screen.getByRole('status');

describe('against the computer', () => {
  test('plays to the end, names the winner with their score first, and offers a rematch', () => {
    render(<Game {...rocks} bestOf={3} />);
    press('Paper');
    expect(screen.getByText('Ada wins the round')).toBeInTheDocument();
    expect(screen.getByText('Paper covers rock')).toBeInTheDocument();
    press('Scissors', 'Scissors');
    expect(screen.getByText('Computer wins the match, 2–1')).toBeInTheDocument();

    fireEvent.click(screen.getByText('Paper'));
    expect(rows()).toHaveLength(3);

    press('Rematch');
    expect(rows()).toEqual([]);
    expect(screen.getByText(/Score: Ada 0, Computer 0/)).toBeInTheDocument();
  });

  test('keeps the result for as long as the taps go on, with the rematch ready at once', () => {
    render(<Game {...rocks} bestOf={1} />);
    tap('Paper');
    expect(button('Rematch')).not.toHaveAttribute('aria-disabled');
    for (let i = 0; i < 10; i++) press('Paper');
    expect(rows()).toHaveLength(1);
    expect(button('Paper')).toBeDisabled();
    tap('Rematch');
    tap('Rock');
    expect(rows()).toEqual(['1Rock vs rockTie']);
  });

  test('shows four ties as four lines, and announces each as a new node', () => {
    render(<Game {...rocks} bestOf={1} />);
    const nodes = new Set();
    for (let i = 0; i < 4; i++) {
      tap('Rock');
      nodes.add(status().firstChild);
    }
    expect(nodes.size).toBe(4);
    expect(status()).toHaveTextContent(
      'Ada played rock, Computer played rock. Tie. Score: Ada 0, Computer 0.',
    );
    expect(rows()).toEqual([4, 3, 2, 1].map((number) => `${number}Rock vs rockTie`));
  });

  test('does not announce a round again when a name changes', () => {
    const { rerender } = render(<Game {...rocks} />);
    press('Paper');
    const before = status().innerHTML;
    rerender(<Game {...rocks} player1={{ name: 'Lin' }} />);
    expect(screen.getByText('Lin wins the round')).toBeInTheDocument();
    expect(status().innerHTML).toBe(before);
  });
});

describe('between friends', () => {
  test('looks the same whatever the first pick, until the second', () => {
    const [rock, paper] = ['Rock', 'Paper'].map((move) => {
      const { container, unmount } = render(<Game {...friends} hotkeys />);
      const seen = [move, 'Grace is ready'].map((name) => {
        press(name);
        return [container.innerHTML, document.activeElement.outerHTML];
      });
      unmount();
      return seen;
    });
    expect(rock).toEqual(paper);
    expect(rock[0][0]).toContain('Pass it to Grace');
  });

  test('keeps the focus through a whole match', () => {
    render(<Game {...friends} bestOf={1} />);
    press('Rock');
    expect(button('Grace is ready')).toHaveFocus();
    press('Grace is ready');
    expect(screen.getByRole('group', { name: 'Grace, pick your move' })).toHaveFocus();
    press('Paper');
    expect(button('Rematch').closest('.rps-end')).toHaveFocus();
    press('Rematch');
    expect(screen.getByRole('group', { name: 'Ada, pick your move' })).toHaveFocus();
  });

  test('tells two players with one name apart', () => {
    render(<Game {...ada} player2={{ name: 'ada' }} />);
    press('Rock', 'ada (2) is ready', 'Scissors');
    expect(screen.getByText('Ada (1) wins the round')).toBeInTheDocument();
  });
});

describe('the second half of a double tap', () => {
  test.each([
    ['skip the hand-over', [], 'Rock', /ready/],
    ['pick for the first friend', ['Rock', /ready/], 'Rock', 'Rock'],
    ['pick in the rematch', ['Rock', /ready/, 'Paper'], 'Rematch', 'Paper'],
  ])('does not %s', (_, before, first, second) => {
    const { container } = render(<Game {...friends} bestOf={1} />);
    press(...before);
    tap(first);
    const shown = container.textContent;
    wait(300);
    tap(second);
    expect(container.textContent).toBe(shown);
    wait();
    tap(second);
    expect(container.textContent).not.toBe(shown);
  });
});

describe('names', () => {
  const winAs = (name) => {
    const { container } = render(<Game {...rocks} player1={{ name }} bestOf={1} />);
    press('Paper');
    return container.querySelector('.rps-headline').textContent;
  };

  test.each([
    ['<b>Ada</b>', '<b>Ada</b>'],
    ['a'.repeat(200), `${'a'.repeat(20)}…`],
    ['ليلى', '\u2068ليلى\u2069'],
    ['\u202eAda', 'Ada'],
    [`a${'🇬🇪'.repeat(20)}`, `a${'🇬🇪'.repeat(19)}…`],
    [`a${'कि'.repeat(20)}`, `a${'कि'.repeat(19)}…`],
  ])('case %# stays text, and leaves its sentence alone', (name, shown) => {
    expect(winAs(name)).toBe(`${shown} wins the match, 1–0`);
  });
});

test('long names that begin alike show where they differ', () => {
  const [player1, player2] = ['Senior', 'Junior'].map((end) => ({
    name: `Maximilian Featherstonehaugh ${end}`,
  }));
  const { container } = render(<Game player1={player1} player2={player2} />);
  const names = [...container.querySelectorAll('.rps-name')].map((name) => name.textContent);
  expect(names).toEqual(['Maximili…ugh Senior', 'Maximili…ugh Junior']);
});

describe('in a page', () => {
  test('two games share neither state nor ids, and submit no form', () => {
    const onSubmit = vi.fn();
    const { container } = render(
      <form onSubmit={onSubmit}>
        <Game data-testid="first" />
        <Game data-testid="second" />
      </form>,
    );
    fireEvent.click(within(screen.getByTestId('first')).getByRole('button', { name: 'Rock' }));
    expect(rows()).toHaveLength(1);
    expect(container.querySelector('[id]')).toBeNull();
    expect(onSubmit).not.toHaveBeenCalled();
  });

  const { players, score, rounds } = stateAfter([]);
  test.each([
    ['Game', Game, {}],
    ['History', History, { players, rounds }],
    ['MatchReading', MatchReading, { rounds }],
    ['MoveButtons', MoveButtons, {}],
    ['RoundResult', RoundResult, { players }],
    ['RoundForecast', RoundForecast, {}],
    ['RulesList', RulesList, {}],
    ['LeadChart', LeadChart, { players, rounds }],
    ['Scoreboard', Scoreboard, { players, score }],
  ])('%s passes DOM props and its ref to its root', (_, Component, props) => {
    const ref = createRef();
    const { container } = render(
      <Component {...props} ref={ref} id="x" className="mine" style={{ margin: 3 }} />,
    );
    expect(ref.current).toBe(container.firstChild);
    expect(ref.current.matches('#x.rps.mine[style*="margin"]')).toBe(true);
  });

  test('a custom move shows its icon, or else its name', () => {
    const rules = defineRules({ constructor: { toString: 'valueOf' }, toString: {} });
    const icons = { toString: <i data-testid="icon" /> };
    const { container } = render(
      <Game rules={rules} icons={icons} hotkeys player2={{ strategy: scripted('toString') }} />,
    );
    press('Constructor');
    expect(screen.getByText('Constructor valueOf toString')).toBeInTheDocument();
    const hands = within(container.querySelector('.rps-hands'));
    expect(hands.getByText('Constructor')).toBeInTheDocument();
    expect(hands.getByTestId('icon')).toBeInTheDocument();
  });
});

import { defineRules, lizardSpock, Match, useRockPaperScissors } from '@roshambo/core';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { Board, Game, History, OutcomeChart, RulesList, StreakChart } from '../../index.js';
import { bars, button, press, rows, stopTheClock, tap, wait } from '../../testing/play.js';
import { friend, scripted, slowSource, stateAfter } from '../../testing/states.js';

stopTheClock();

const rocks = { player2: { strategy: scripted('rock') } };
const text = (selector, root = document) => root.querySelector(selector).textContent;

function twoScreens(props?) {
  const source = new Match({ player1: { name: 'Ada' }, ...friend, bestOf: 3 });
  return ['player1', 'player2'].map((seat) => {
    const { container } = render(<Game source={source} seat={seat} {...props} />);
    const pick = (name) => fireEvent.click(within(container).getByRole('button', { name }));
    return { container, pick, text: (selector) => text(selector, container) };
  });
}

describe('two seats', () => {
  test('each see their own side', () => {
    const [ada, grace] = twoScreens();
    grace.pick('Paper');
    expect(grace.text('.rps-headline')).toBe('Waiting for Ada');
    expect(grace.text('[data-picked]')).toBe('Paper');
    expect(ada.text('.rps-note')).toBe('Grace has picked');
    ada.pick('Rock');
    const seen = (side) =>
      ['.rps-headline', '.rps-score', '.rps-name', '.rps-round'].map(side.text);
    expect(seen(ada)).toEqual(['Grace wins the round', '0–1', 'Ada', '1Rock vs paperLost']);
    expect(seen(grace)).toEqual(['You win the round', '1–0', 'Grace', '1Paper vs rockWon']);
    expect(ada.container.querySelector('.rps-headline').dataset.tone).toBe('lose');
    expect(document.querySelector('[data-picked]')).toBeNull();
  });

  test("show nothing of the other's pick, before or during the countdown", () => {
    const [rock, paper] = ['Rock', 'Paper'].map((move) => {
      const [ada, grace] = twoScreens({ revealDelay: 900 });
      grace.pick(move);
      const before = ada.container.innerHTML;
      ada.pick('Rock');
      return [before, ada.container.innerHTML];
    });
    expect(rock).toEqual(paper);
  });

  test.each([
    [OutcomeChart, ['Won 1 100%', 'Tie 0 0%', 'Lost 0 0%']],
    [StreakChart, ['Grace 1 100%', 'Ada 0 0%']],
  ])('chart %# puts the seat first', (Chart, expected) => {
    const { players, rounds } = stateAfter(['rock paper'], friend);
    render(<Chart players={players} rounds={rounds} seat="player2" />);
    expect(bars()).toEqual(expected);
  });
});

describe('the countdown', () => {
  test.each([
    [{}, ['Rock…', 'Rock, paper…', 'Rock, paper, scissors…']],
    [{ rules: lizardSpock }, ['Three…', 'Three, two…', 'Three, two, one…']],
    [{ messages: { countdown: () => ['a', 'b', 'c'], comma: ' ' } }, ['A…', 'A b…', 'A b c…']],
  ])(
    'says its words, announces none, and keeps the pick marked and focused, case %#',
    (props, beats) => {
      render(<Game {...rocks} revealDelay={900} {...props} />);
      tap('Paper');
      for (const words of beats) {
        expect(text('.rps-headline')).toBe(words);
        expect(screen.getByRole('status')).toBeEmptyDOMElement();
        expect(document.activeElement.matches('[data-picked][aria-disabled=true]')).toBe(true);
        expect([rows(), text('.rps-score')]).toEqual([[], '0–0']);
        wait(300);
      }
      expect(screen.getByRole('status')).toHaveTextContent('Player wins the round');
      expect(button('Paper')).toHaveFocus();
    },
  );

  test('marks no button between friends on one device', () => {
    render(<Game {...friend} revealDelay={900} />);
    press('Rock', /ready/);
    tap('Paper');
    expect(document.querySelector('[data-picked]')).toBeNull();
    expect(document.activeElement).toHaveAttribute('role', 'group');
  });

  test('has fists only if the rules have a rock', () => {
    const fists = (rules) => render(<Game rules={rules} />).container.querySelectorAll('.rps-fist');
    expect(fists(lizardSpock)).toHaveLength(2);
    expect(fists(defineRules({ a: { b: 'x' }, b: {} }))).toHaveLength(0);
  });
});

describe('a slow source', () => {
  const answer = () => act(() => vi.advanceTimersByTimeAsync(1000));

  test('that refuses unlocks the board, which says so', async () => {
    render(<Game source={slowSource(new Error('Down'))} />);
    tap('Rock');
    await answer();
    expect(screen.getByRole('alert')).toHaveTextContent('did not go through');
    expect(button('Rock')).not.toHaveAttribute('aria-disabled');
  });
});

test('renderEnd takes the place of the rematch, and history can be left out', () => {
  const renderEnd = ({ winner, rematch }) => <button onClick={() => rematch()}>{winner}</button>;
  render(<Game {...rocks} bestOf={1} history={false} renderEnd={renderEnd} />);
  press('Paper');
  expect(screen.queryByText(/Rematch|History/)).toBeNull();
  press('player1');
  expect(text('.rps-score')).toBe('0–0');
});

test('Board draws a presence, and can leave out its moves', () => {
  const Record = () => <Board game={useRockPaperScissors()} presence="Away" hideMoves />;
  expect(render(<Record />).container).toHaveTextContent('Away');
  expect(screen.queryByRole('button')).toBeNull();
});

test('a person named Computer is not translated', () => {
  render(<Game player2={{ name: 'Computer' }} messages={{ names: { Computer: 'Máquina' } }} />);
  expect(screen.queryByText(/Máquina/)).toBeNull();
});

test('History sets matches apart', () => {
  const match = new Match(rocks);
  for (const moves of [['paper', 'paper'], ['scissors']]) {
    match.rematch();
    for (const move of moves) match.pick('player1', move);
  }
  render(<History players={match.getState().players} rounds={match.getState().allRounds} />);
  expect(rows()).toEqual([
    'Match 2 · 0–11Scissors vs rockLost',
    'Match 1 · 2–02Paper vs rockWon',
    '1Paper vs rockWon',
  ]);
});

test('different moves that tie are said to', () => {
  const rules = defineRules({ rock: {}, well: {} }, { undecided: 'tie' });
  render(<Game {...rocks} rules={rules} />);
  press('Well');
  expect(text('.rps-detail')).toBe('Well ties with rock');
  expect(render(<RulesList rules={rules} />).container).toHaveTextContent('Rock ties with well');
});

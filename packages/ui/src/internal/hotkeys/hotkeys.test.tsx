import { lizardSpock } from '@roshambo/core';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { Activity, Suspense, use } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { Game } from '../../components/game/game.js';
import { button, press, rows, stopTheClock, wait } from '../../testing/play.js';
import { friend } from '../../testing/states.js';
import { assignKeys, moveForKey } from './keys.js';

stopTheClock();

const { moves } = lizardSpock;
const R = { key: 'r', code: 'KeyR' };
const page = { scope: 'page' };

describe('keys', () => {
  test('are one to a move', () => {
    expect(assignKeys(moves)).toEqual({
      rock: 'r',
      paper: 'p',
      scissors: 's',
      lizard: 'l',
      spock: 'k',
    });
  });

  test('give way to a chosen key, and refuse one chosen twice', () => {
    expect(assignKeys(moves, { spock: 'R' })).toMatchObject({ spock: 'r', rock: 'k' });
    expect(() => assignKeys(moves, { rock: 'a', paper: 'A' })).toThrow('both rock and paper');
  });

  test.each([
    ['Caps Lock', 'R', 'KeyR', 'rock'],
    ['Dvorak P', 'p', 'KeyR', 'paper'],
    ['Dvorak O', 'o', 'KeyS', undefined],
    ['Russian', 'ы', 'KeyS', 'scissors'],
    ['AZERTY digit', 'é', 'Digit2', 'paper'],
    ['number pad', '5', 'Numpad5', 'spock'],
    ['number pad without Num Lock', 'End', 'Numpad1', undefined],
    ['a digit with no move', '6', 'Digit6', undefined],
    ['Space', ' ', 'Space', undefined],
  ])('read %s', (_, key, code, move) => {
    expect(moveForKey({ key, code }, moves, assignKeys(moves))).toBe(move);
  });
});

describe('hotkeys', () => {
  test('are off by default', () => {
    render(<Game />);
    fireEvent.keyDown(button('Rock'), R);
    expect(rows()).toEqual([]);
    expect(button('Rock')).not.toHaveAttribute('aria-keyshortcuts');
  });

  test('reach only the game that has the focus', () => {
    const [first, second] = [vi.fn(), vi.fn()];
    render(
      <>
        <Game hotkeys onRound={first} />
        <Game hotkeys onRound={second} />
      </>,
    );
    fireEvent.keyDown(document.body, R);
    fireEvent.keyDown(screen.getAllByRole('list')[1], R);
    expect([first.mock.calls.length, second.mock.calls.length]).toEqual([0, 1]);
  });

  test('can be remapped, and show on the buttons', () => {
    render(<Game hotkeys={{ ...page, keys: { paper: 'a' } }} />);
    expect(button('Paper')).toHaveTextContent('PaperA');
    fireEvent.keyDown(document.body, { key: 'a', code: 'KeyQ' });
    expect(rows()[0]).toContain('Paper vs');
  });

  test.each(['ctrlKey', 'altKey', 'metaKey', 'repeat'])('ignore a press with %s', (flag) => {
    render(<Game hotkeys={page} />);
    fireEvent.keyDown(document.body, { ...R, [flag]: true });
    expect(rows()).toEqual([]);
  });

  test.each([
    ['<input data-target>', 0],
    ['<textarea data-target></textarea>', 0],
    ['<select data-target></select>', 0],
    ['<p contenteditable><b data-target></b></p>', 0],
    ['<dialog open><button data-target></button></dialog>', 0],
    ...['alertdialog', 'menu', 'menubar', 'listbox', 'combobox', 'searchbox', 'tree'].map(
      (role) => [`<div role="${role}"><b data-target></b></div>`, 0],
    ),
    ['<button aria-haspopup="listbox" data-target></button>', 0],
    ['<b role="checkbox" data-target></b>', 1],
    ['<closed-field data-target></closed-field>', 0],
    ['<input type="radio" data-target>', 1],
  ])('in %s, inside a shadow root, play %d rounds', (html, count) => {
    render(
      <>
        <Game hotkeys={page} />
        <div data-testid="host" />
      </>,
    );
    const shadow = screen.getByTestId('host').attachShadow({ mode: 'open' });
    shadow.innerHTML = html;
    fireEvent.keyDown(shadow.querySelector('[data-target]'), R);
    expect(rows()).toHaveLength(count);
  });

  test.each([
    [
      'in a disabled fieldset',
      (on) => (
        <fieldset disabled={on}>
          <Game hotkeys={page} />
        </fieldset>
      ),
    ],
    [
      'in an inert element',
      (on) => (
        <div inert={on}>
          <Game hotkeys={page} />
        </div>
      ),
    ],
    [
      'while the game asks a question',
      (on) => <Game hotkeys={page} note={on && <b role="alertdialog" />} />,
    ],
  ])('rest %s', (_, draw) => {
    const { rerender } = render(draw(true));
    fireEvent.keyDown(document.body, R);
    rerender(draw(false));
    fireEvent.keyDown(document.body, R);
    expect(rows()).toHaveLength(1);
  });

  test.each([
    ['visible', 0],
    ['hidden', 1],
  ])('beside a modal whose visibility is %s play %i rounds', (visibility, count) => {
    vi.spyOn(Element.prototype, 'getClientRects').mockReturnValue([{}]);
    render(<Game hotkeys={page} />);
    render(<div aria-modal style={{ visibility }} />);
    fireEvent.keyDown(document.body, R);
    expect(rows()).toHaveLength(count);
  });

  const never = new Promise(() => {});
  const Loading = () => use(never);

  test.each([
    [
      'a Suspense fallback',
      (game, hidden) => (
        <Suspense fallback="Loading">
          {game}
          {hidden && <Loading />}
        </Suspense>
      ),
    ],
    [
      'an Activity',
      (game, hidden) => <Activity mode={hidden ? 'hidden' : 'visible'}>{game}</Activity>,
    ],
  ])('do nothing while %s hides the game, and play once it is back', async (_, around) => {
    const onRound = vi.fn();
    const game = <Game hotkeys={page} onRound={onRound} />;
    const { rerender } = render(around(game, false));

    await act(async () => rerender(around(game, true)));
    const isLeftToThePage = fireEvent.keyDown(document.body, R);
    expect(isLeftToThePage).toBe(true);

    await act(async () => rerender(around(game, false)));
    expect(rows()).toEqual([]);
    fireEvent.keyDown(document.body, R);
    expect(onRound).toHaveBeenCalledOnce();
  });

  test('never pick for both friends, and show no keys to them', () => {
    render(<Game {...friend} hotkeys={page} />);
    expect(button('Rock')).toHaveTextContent(/^Rock$/);
    const double = () => {
      fireEvent.keyDown(document.body, R);
      fireEvent.keyDown(document.body, R);
      wait();
    };
    double();
    expect(button('Grace is ready')).toHaveFocus();
    press('Grace is ready');
    double();
    expect(rows()).toHaveLength(1);
    expect(screen.getByRole('group', { name: 'Player, pick your move' })).toHaveFocus();
  });
});

import { defineRules, useRockPaperScissors, type Rules } from '@roshambo/core';
import { Board, History, LeadChart, OutcomeChart, RulesList } from '@roshambo/ui';
import type { ReactNode } from 'react';

const PHOTO = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"/>`;
const NAMES = ['Lightning', 'Dragon', 'Air guitar', 'Sponge', 'Devil'];

/** Rules of any size, in which each move beats the next. */
function rulesOf(size: number): Rules {
  const name = (index: number): string =>
    `${NAMES[index % NAMES.length]}${'abcdefghijklmnopqrstuvwxyz'[Math.floor(index / NAMES.length) - 1] ?? ''}`;
  const rows = Array.from({ length: size }, (_, index) => [
    name(index),
    { [name((index + 1) % size)]: 'beats' },
  ]);
  return defineRules(Object.fromEntries(rows), { undecided: 'tie' });
}

/** The components that paint no background, straight on the page. */
export function Parts({ query }: { query: URLSearchParams }): ReactNode {
  const rules = query.has('moves') ? rulesOf(Number(query.get('moves'))) : undefined;
  const game = useRockPaperScissors<string>({ rules, seed: 1, bestOf: 5 });
  const icons = query.has('photo') ? { rock: <img src={PHOTO} alt="" /> } : undefined;
  const played = { players: game.players, rounds: game.rounds };
  return (
    <>
      <Board game={game} icons={icons} hotkeys={{ scope: 'page' }} />
      <History {...played} />
      <LeadChart {...played} />
      <OutcomeChart {...played} />
      {game.rules.moves.length < 20 && <RulesList rules={game.rules} />}
    </>
  );
}

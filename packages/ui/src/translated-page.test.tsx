import { learningStrategy, lizardSpock, Match, useRockPaperScissors } from '@roshambo/core';
import { act, render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { translate } from '../../../tests/support/translate.ts';
import * as ui from './index.js';
import { stopTheClock, wait } from './testing/play.js';

stopTheClock();

function Everything({ source, seat, icons, messages }) {
  const game = useRockPaperScissors({ source, seat, revealDelay: 900 });
  const { players, allRounds: rounds, rules } = game;
  const shared = { players, rounds, seat, messages };
  return (
    <>
      <ui.Board game={game} hotkeys icons={icons} messages={messages} />
      <ui.History {...shared} icons={icons} />
      <ui.RoundForecast forecast={rounds.at(-1)?.forecast} messages={messages} />
      <ui.MatchReading
        rounds={game.rounds}
        allRounds={rounds}
        rules={rules}
        icons={icons}
        messages={messages}
      />
      <ui.RulesList rules={rules} icons={icons} messages={messages} />
      {[ui.LeadChart, ui.MoveChart, ui.OutcomeChart, ui.StreakChart].map((Chart, index) => (
        <Chart key={index} {...shared} />
      ))}
    </>
  );
}

test.each([
  ['the computer', { strategy: learningStrategy }, undefined],
  ['a friend', {}, undefined],
  ['another seat', {}, 'player2'],
])('a translated page keeps the text of an untranslated one, against %s', (_, player2, seat) => {
  let props = { source: new Match({ player2, bestOf: 3, seed: 1 }), seat };
  const [plain, translated] = [0, 1].map(() => render(<Everything {...props} />));
  function step(change) {
    translate(translated.container);
    act(() => void change());
    for (let beat = 0; beat < 4; beat++) {
      expect(translated.container.textContent).toBe(plain.container.textContent);
      translate(translated.container);
      wait(300);
    }
  }
  const rerender = (changes) =>
    step(() => {
      props = { ...props, ...changes };
      for (const page of [plain, translated]) page.rerender(<Everything {...props} />);
    });

  const { source } = props;
  for (const bestOf of [1, null, 21, 3]) {
    step(() => source.rematch({ bestOf }));
    for (let round = 0; round < 8 && !source.getState().winner; round++) {
      step(() => source.pick('player1', round % 3 ? 'rock' : 'paper'));
      if (!player2.strategy) step(() => source.pick('player2', 'rock'));
    }
  }
  step(() => source.rename('player1', 'Ada'));
  for (const rock of ['✊', null, undefined]) rerender({ icons: { rock } });
  rerender({ messages: { moves: { rock: 'piedra' }, verbs: { covers: 'envuelve' }, versus: '' } });
  step(() => source.reset());
  rerender({ source: new Match({ rules: lizardSpock }), seat: undefined });
});

import { describe, expect, test } from 'vitest';
import { chartMessages } from '../messages/chart-messages.js';
import { forecastMessages } from '../messages/forecast-messages.js';
import { gameMessages } from '../messages/game-messages.js';
import { readingMessages } from '../messages/reading-messages.js';
import { playerNames } from '../messages/names.js';
import { stateAfter } from '../testing/states.js';
import ar from './ar.js';
import de from './de.js';
import es from './es.js';

const en = { ...gameMessages, ...forecastMessages, ...readingMessages, ...chartMessages };

test.each([ar, de, es])('$locale has every word, the optional ones too', (words) => {
  expect(Object.keys(words)).toEqual(expect.arrayContaining(Object.keys(en)));
});

describe('a sentence agrees with a player whose name is the word for "you"', () => {
  function say(words, key) {
    const { players } = stateAfter([], { player1: { name: words.you } });
    return words[key](playerNames(words, players).player1, 2, 1, 1, 0);
  }

  test.each([
    ['winsRound', 'You win the round', 'Du gewinnst die Runde', 'Ganas la ronda', 'الجولة لصالحك'],
    ['winsMatch', 'You win the match,', 'Du gewinnst die', 'Ganas la partida,', 'لصالحك،'],
    ['wins', 'You win the match', 'Du gewinnst die', 'Ganas la partida', 'المباراة لصالحك'],
    ['wonBy', 'You won', 'Sieg für dich', 'Ganaste', 'فوزك'],
    ['left', 'You left', 'Du hast', 'Saliste', 'غادرت'],
    ['timedOut', 'You ran', 'Du hast', 'Te quedaste', 'وقتك'],
    ['waitingFor', 'for You', 'auf dich', 'Esperándote', 'انتظارك'],
    ['pickBy', 'You, pick', 'Du, wähle', 'Tú, elige', 'دورك'],
    ['picked', 'You have picked', 'Du hast gewählt', 'Ya elegiste', 'اختيارك'],
    ['hasPicked', 'You have picked.', 'Du hast gewählt.', 'Ya elegiste. Tu', 'اختيارك'],
    ['passTo', 'to You', 'Du bist dran', 'Te toca', 'دورك'],
    ['ready', 'You are ready', 'Du bist bereit', 'Soy yo', 'أنا هنا'],
    ['lead', 'Your lead', 'Dein Vorsprung', 'Tu ventaja', 'لصالحك'],
    ['leadSummary', 'Your lead', 'Dein Vorsprung', 'Tu ventaja', 'لصالحك'],
    ['movesBy', 'Your moves', 'Deine Züge', 'Tus jugadas', 'حركاتك'],
  ])('%s', (key, ...expected) => {
    expect([en, de, es, ar].map((words) => say(words, key))).toEqual(
      expected.map((part) => expect.stringContaining(part)),
    );
  });
});

test.each(['You', 'you', 'YOU'])('a friend named %s is not taken for the viewer', (name) => {
  const { players } = stateAfter([], { player2: { name } });
  const names = playerNames(en, players, 'player1');
  expect(en.winsRound(names.player2)).toBe(`${name} (2) wins the round`);
});

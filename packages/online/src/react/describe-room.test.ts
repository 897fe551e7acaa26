import { Match, otherSeat } from '@roshambo/core';
import { expect, test } from 'vitest';
import ar from '../locales/ar.js';
import de from '../locales/de.js';
import { describeRoom, onlineWordsOf } from './describe-room.js';
import { timeInWords } from './time-left.js';
import { viewOf } from './view.js';

const NAMES = { player1: 'Ada', player2: 'Grace' };
const start = new Match({ player1: { name: 'Ada' }, player2: { name: 'Grace' } }).getState();
const words = onlineWordsOf();
const either = [false, true];
const bySeat = either.flatMap((player1) => either.map((player2) => ({ player1, player2 })));
const NOBODY = bySeat[0];

const combinations = (choices) =>
  Object.entries<unknown[]>(choices).reduce(
    (all, [key, values]) =>
      all.flatMap((each) => values.map((value) => ({ ...each, [key]: value }))),
    [{}],
  );

/** A round in play, one on this screen only, and each way for a match to end. */
const STAGES = [
  ...combinations({ picked: bySeat.slice(0, 3), allRounds: [[], [{}]], isSending: either }),
  ...combinations({ winner: ['player1'], wantsRematch: bySeat.slice(0, 3), isSending: either }),
  { winner: 'player1', canRematch: false, isOver: true },
  { closed: { reason: 'timeout', by: null }, canRematch: false, isOver: true },
];

test('each sentence is said exactly when it is so', () => {
  const viewers = { seat: ['player1', 'player2'], isWatching: either, isPickLost: either };
  const rooms = { stage: STAGES, connected: either, arrived: bySeat, away: bySeat };
  for (const each of combinations({ ...viewers, ...rooms })) {
    const { seat, isWatching, isPickLost, stage, connected, arrived, away } = each;
    const state = {
      ...start,
      joined: true,
      canRematch: true,
      wantsRematch: NOBODY,
      connected,
      arrived,
      away,
      ...stage,
    };
    const theirs = otherSeat(seat);
    const hasEnded = state.winner || state.closed;
    const isOpen = state.canRematch;
    const plays = isOpen && !isWatching;
    const isWaiting = state.picked[seat] || stage.isSending;
    const phase = hasEnded ? 'over' : isWaiting && !isWatching ? 'waiting' : 'picking';
    const isUnsent = plays && stage.isSending && !state.picked[seat];
    const isSendingRematch = isUnsent && hasEnded;
    const isFirstMoment = !state.allRounds.length && !state.picked[theirs] && !isPickLost;

    const isSo = {
      'Your pick did not arrive. Pick again.': plays && phase === 'picking' && isPickLost,
      'Grace has joined':
        plays &&
        phase === 'picking' &&
        connected &&
        seat === 'player1' &&
        arrived.player2 &&
        isFirstMoment,
      'Your pick is saved.':
        plays && state.picked[seat] && (!connected || away[theirs] || !arrived[theirs]),
      'Your friend wants a rematch': plays && state.wantsRematch[theirs],
      'Waiting for a rematch…': plays && state.wantsRematch[seat],
      'You are watching': isOpen && isWatching,
      'No connection. Keep this page open.': !connected && isUnsent,
      'No connection. Retrying…': !connected && isOpen && !isUnsent,
    };
    const tagAt = (at) => {
      if (!connected || !isOpen || (plays && at === seat)) return undefined;
      return arrived[at] ? (away[at] ? 'Away' : undefined) : 'Not here yet';
    };
    const picker = [seat, theirs].find((at) => state.picked[at]);

    const room = { status: 'playing', state, seat, isWatching, isPickLost, isSendingRematch };
    const { absent, picked, notices } = describeRoom(words, viewOf(room, { phase }));
    const said = [absent.player1?.tag, absent.player2?.tag, picked, ...notices].join('|');
    const expected = [
      tagAt('player1'),
      tagAt('player2'),
      picker && phase === 'picking' ? `${NAMES[picker]} has picked` : '',
      ...Object.keys(isSo).filter((sentence) => isSo[sentence]),
    ].join('|');
    if (said !== expected) expect(said, JSON.stringify(each)).toBe(expected);
  }
});

test.each([
  [259_197, undefined, '2 days left'],
  [3600, undefined, '1 hour left'],
  [60, undefined, '1 minute left'],
  [59, undefined, '59 s left'],
  [259_197, de, 'Noch 2 Tage'],
  [300, ar, 'المتبقي: ٥ دقائق'],
])('the clock at %i s', (seconds, messages, text) => {
  expect(timeInWords(onlineWordsOf(messages), seconds)).toBe(text);
});

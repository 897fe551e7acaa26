import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Match } from '../engine/match.js';
import { lizardSpock } from '../rules.js';
import { randomStrategy } from '../strategies/random.js';
import { balanced, friends } from '../testing/helpers.js';
import { storedGame } from './stored-game.js';

/** A tab of its own: it hears of no other's write until it reads. */
function openTab(disk, match = new Match(), faults = {}) {
  const attempt = (fault, action) => {
    if (faults[fault]) throw new Error(`No ${fault}`);
    return action();
  };
  const storage = {
    getItem: (key) => attempt('read', () => disk.get(key) ?? null),
    setItem: (key, text) => attempt('write', () => disk.set(key, text)),
  };
  const stored = storedGame(match, { key: 'game', storage });
  stored.read();
  const play = (times = 1, move = 'rock') => {
    for (let i = 0; i < times; i++) stored.pick('player1', move);
  };
  return { match, stored, faults, play };
}

const lengths = (disk) =>
  Object.fromEntries([...disk].map(([key, text]) => [key, JSON.parse(text).rounds.length / 2]));

test('rounds played while storage could not be read are stored, and the old ones kept aside', () => {
  const disk = new Map();
  openTab(disk).play(3, 'paper');
  const tab = openTab(disk, new Match(), { read: true });
  tab.play(20);
  tab.faults.read = false;
  tab.play();
  expect(lengths(disk)).toEqual({ game: 21, 'game:kept-1': 3 });
  expect(tab.stored.storageError.code).toBe('storage-conflict');
  tab.play();
  expect([tab.stored.storageError, lengths(disk)]).toEqual([null, { game: 22, 'game:kept-1': 3 }]);
});

test('storage that was cleared stays cleared, unless the screen has unsaved rounds', () => {
  const disk = new Map();
  const tab = openTab(disk);
  tab.play(5);
  disk.clear();
  tab.play();
  expect(lengths(disk)).toEqual({ game: 1 });

  tab.faults.write = true;
  tab.play();
  disk.clear();
  tab.faults.write = false;
  tab.play();
  expect(lengths(disk)).toEqual({ game: 3 });
});

test('games of two rule sets on one key each have one place', () => {
  const disk = new Map();
  const tabs = [openTab(disk), openTab(disk, new Match({ rules: lizardSpock }))];
  for (let round = 0; round < 20; round++) for (const tab of tabs) tab.play();
  expect(lengths(disk)).toEqual({ game: 20, 'game:kept-1': 20 });
});

test('catching up plays only the new rounds, across a rematch too', () => {
  const observe = vi.fn();
  const start = (rules) => ({ ...randomStrategy.start(rules), observe });
  const disk = new Map();
  const ahead = openTab(disk);
  ahead.play(50);
  const behind = openTab(disk, new Match({ player2: { strategy: { name: 'random', start } } }));
  ahead.play();
  ahead.stored.rematch({ bestOf: 5 });
  ahead.play();
  observe.mockClear();
  behind.stored.read();
  expect(observe).toHaveBeenCalledTimes(2);
  expect(behind.match.getState()).toEqual(ahead.match.getState());
});

test('a game too long to load again is not written', () => {
  const disk = new Map();
  const tab = openTab(disk);
  const unsubscribe = tab.stored.subscribe(() => {});
  tab.match.load({ ...tab.match.toJSON(), matches: [[null, 1e6]], rounds: '00'.repeat(1e6) });
  unsubscribe();
  expect(tab.stored.storageError).toBeNull();
  tab.play();
  expect(tab.stored.storageError.message).toContain('over 1,000,000 rounds');
  expect(lengths(disk)).toEqual({ game: 1e6 });
});

test('whatever two games and their storage do, every round is on a screen, stored or kept aside', () => {
  const rules = balanced(9);
  const step = fc.record({
    who: fc.nat(1),
    action: fc.constantFrom('play', 'play', 'play', 'rematch', 'hear'),
    read: fc.constantFrom(false, false, true),
    write: fc.constantFrom(false, false, true),
  });
  const steps = fc.array(step, { maxLength: 60, size: 'max' });
  let conflicts = 0;
  fc.assert(
    fc.property(fc.boolean(), steps, (startsBlind, script) => {
      const disk = new Map();
      const tabs = [startsBlind, false].map((read) => openTab(disk, friends({ rules }), { read }));
      const played = [];
      for (const { who, action, ...faults } of script) {
        const { stored } = tabs[who];
        Object.assign(tabs[who].faults, faults);
        if (action === 'hear') stored.read();
        if (action === 'rematch') stored.rematch();
        if (action === 'play') {
          // Each round is a pair of its own, so that it can be looked for.
          const pair = played.length.toString(9).padStart(2, '0');
          played.push(pair);
          stored.read();
          tabs[who].match.pick('player1', `m${pair[0]}`);
          stored.pick('player2', `m${pair[1]}`);
        }
        const saves = [...disk.values()].map((text) => JSON.parse(text));
        const everywhere = [...saves, ...tabs.map((tab) => tab.match.toJSON())];
        const held = everywhere.flatMap(({ rounds }) => rounds.match(/../g) ?? []);
        expect(played.filter((pair) => !held.includes(pair))).toEqual([]);
      }
      if (disk.has('game:kept-1')) conflicts++;
    }),
    { numRuns: 500 },
  );
  expect(conflicts).toBeGreaterThan(100);
});

import { act, cleanup, render } from '@testing-library/react';
import fc from 'fast-check';
import { Blob, File } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { useEffect } from 'react';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';

const FRIENDS = '?opponent=friend&bestOf=3&rules=classic';
const COMPUTER = '?opponent=random&bestOf=3&rules=classic';
const KEY = 'roshambo:game:friend/3/classic';

/** A tab has its own modules, address, history entry and listeners, and shares only the storage. */
async function openTab() {
  vi.resetModules();
  const app = {
    ...(await import('./changes.js')),
    ...(await import('./games.js')),
    ...(await import('./records.js')),
    ...(await import('../screens/your-games/rows.js')),
    ...(await import('./transfer.js')),
    ...(await import('./use-local-game.js')),
    ...(await import('./use-names.js')),
    ...(await import('./navigation.js')),
    ...(await import('./use-route.js')),
  };
  const events = new EventTarget();
  const location = { search: '' };
  const go = (state, _, search) => void ([history.state, location.search] = [state, search]);
  const history = { state: null, pushState: go, replaceState: go };
  let page;

  function Game({ record }) {
    const game = app.useLocalGame(record);
    useEffect(() => void Object.assign(tab, { game, record }));
  }
  function Page() {
    const { game } = app.useRoute();
    return game && <Game record={game} />;
  }

  const tab = {
    ...app,
    /** Comes to the front, and hears what other tabs have stored. */
    focus() {
      vi.stubGlobal('location', location);
      vi.stubGlobal('history', history);
      for (const name of ['addEventListener', 'removeEventListener'])
        vi.stubGlobal(name, events[name].bind(events));
      act(() => void events.dispatchEvent(new Event('storage')));
    },
    close() {
      tab.focus();
      page?.unmount();
      app.liveMatches.clear();
    },
    /** With no link, this is a reload. */
    start(link) {
      tab.close();
      if (link) go(null, '', link);
      app.adoptSaves();
      page = render(<Page />);
    },
    play: (move) =>
      act(() => {
        tab.game.play(move, 'player1');
        if (tab.record.names) tab.game.play('rock', 'player2');
      }),
    async downloadText() {
      let blob;
      URL.createObjectURL = (given) => ((blob = given), '');
      return { message: app.download(), text: await blob.text() };
    },
    load: (text) => act(() => app.loadFile(new File([text], 'games.json'))),
  };
  return tab;
}

let tabs, tab;
beforeEach(async () => {
  tabs = [await openTab(), await openTab()];
  [tab] = tabs;
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.spyOn(Math, 'random').mockReturnValue(0.01);
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  vi.stubGlobal('scrollTo', () => {});
  vi.stubGlobal('Blob', Blob);
  URL.revokeObjectURL = () => {};
});
afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** The first player's moves, with a bar between matches: "pp|r". The second always plays rock. */
function playOf({ allRounds, rounds }) {
  const moves = allRounds.map(
    ({ number, moves }, index) => (index && number === 1 ? '|' : '') + moves.player1[0],
  );
  return moves.join('') + (allRounds.length && !rounds.length ? '|' : '');
}
const listed = () => tab.listGames().map((game) => (game.state ? playOf(game.state) : game.text));
const games = (count) => `${count} game${count === 1 ? '' : 's'}`;

test('whatever two tabs do, the list is exactly the games that were played', async () => {
  const step = fc.record({
    kind: fc.constantFrom(
      ...['play', 'play', 'play', 'play', 'play', 'new', 'new', 'rename', 'open', 'choose'],
      ...['reload', 'download', 'download', 'load', 'load', 'delete'],
    ),
    who: fc.nat(1),
    choice: fc.nat(11),
  });
  const steps = fc.array(step, { minLength: 15, maxLength: 50, size: 'max' });

  const property = fc.asyncProperty(steps, async (steps) => {
    for (const each of tabs) each.close();
    localStorage.clear();
    // Each game is { link, play, names, time }, under the id that it was first seen with.
    const model = new Map();
    const played = () => [...model].filter(([, game]) => game.play);
    const onScreen = [];
    let defaultNames = ['', ''];
    let file;

    function expectNewGame(who, link) {
      const { id } = tabs[who].record;
      expect(model.get(id)?.play ?? '').toBe('');
      model.set(id, { link, play: '', names: link === FRIENDS ? defaultNames : undefined });
      onScreen[who] = { id, link };
    }

    function load() {
      const before = played().map(([, game]) => game.link + game.play);
      const counts = { added: 0, updated: 0, skipped: 0 };
      const withoutIds = [];
      for (const [id, game] of file.games) {
        const same = model.get(id);
        if (same?.play.startsWith(game.play)) counts.skipped++;
        else if (!same || game.play.startsWith(same.play)) {
          counts[same ? 'updated' : 'added']++;
          model.set(id, { ...game });
        } else if (before.includes(game.link + game.play)) counts.skipped++;
        else counts.added += +!!withoutIds.push({ ...game });
      }
      const message = [
        counts.added && `Added ${games(counts.added)}.`,
        counts.updated && `Brought ${games(counts.updated)} up to date.`,
        counts.skipped && `Skipped ${games(counts.skipped)} that you already have.`,
      ];
      return { message: message.filter(Boolean).join(' '), withoutIds };
    }

    for (const [who, each] of tabs.entries()) {
      each.start(FRIENDS);
      expectNewGame(who, FRIENDS);
    }
    expect(onScreen[0]).toEqual(onScreen[1]);

    for (const { kind, who, choice } of steps) {
      vi.setSystemTime(Date.now() + 1000);
      const here = tabs[who];
      const current = model.get(onScreen[who].id);
      const [chosenId, chosen] = played()[choice % played().length] ?? [];
      const rowOf = (id) => here.localRow(here.listGames().find((game) => game.id === id));
      let withoutIds = [];
      here.focus();

      if (kind === 'play' && here.game.winner) {
        act(() => here.game.rematch());
        current.play += '|';
      } else if (kind === 'play') {
        const move = choice < 9 ? 'paper' : 'rock';
        here.play(move);
        Object.assign(current, { play: current.play + move[0], time: new Date().toJSON() });
      } else if (kind === 'new') {
        act(() => here.openGame(current.link, here.addRecord(here.record.setup)));
        expect(model.has(here.record.id)).toBe(false);
        expectNewGame(who, current.link);
      } else if (kind === 'rename' && current.names) {
        current.names = defaultNames = [`Ada ${choice}`, `Lin ${choice}`];
        act(() => {
          here.setDefaultNames(here.record.setup, defaultNames);
          here.updateRecord(here.record, { names: defaultNames });
        });
      } else if (kind === 'open' && chosen) {
        act(() => rowOf(chosenId).open());
        onScreen[who] = { id: chosenId, link: chosen.link };
      } else if (kind === 'choose') {
        const link = current.link === FRIENDS ? COMPUTER : FRIENDS;
        const times = played().flatMap(([, game]) => (game.link === link ? game.time : []));
        act(() => here.openGame(link));
        onScreen[who] = { id: here.record.id, link };
        if (times.length) expect(model.get(here.record.id).time).toBe(times.sort().at(-1));
        else expectNewGame(who, link);
      } else if (kind === 'reload') {
        here.start();
      } else if (kind === 'download' && chosen) {
        file = { ...(await here.downloadText()), games: structuredClone(played()) };
        expect(file.message).toContain(`Sent ${games(file.games.length)} `);
      } else if (kind === 'load' && file) {
        const expected = load();
        expect(await here.load(file.text)).toBe(expected.message);
        ({ withoutIds } = expected);
      } else if (kind === 'delete' && chosen) {
        act(() => rowOf(chosenId).removal.run());
        model.delete(chosenId);
      }

      for (const [index, each] of tabs.entries()) {
        each.focus();
        if (!model.has(onScreen[index].id)) expectNewGame(index, onScreen[index].link);
        const list = each
          .listGames()
          .map(({ id, setup, state, names, playedAt }) => [
            id,
            { link: `?${new URLSearchParams(setup)}`, play: playOf(state), names, time: playedAt },
          ]);
        for (const game of withoutIds.splice(0)) {
          const match = list.find(([id, { time }]) => !model.has(id) && time === game.time);
          model.set(match?.[0], game);
        }
        expect(Object.fromEntries(list)).toEqual(Object.fromEntries(played()));
        const shown = model.get(onScreen[index].id);
        expect([each.record.id, playOf(each.game)]).toEqual([onScreen[index].id, shown.play]);
        if (shown.names) expect(each.game.players.player1.name).toBe(shown.names[0] || 'Player');
      }
    }
  });
  await fc.assert(property, { numRuns: 40 });
});

const fixture = (name) => readFileSync(`apps/demo/src/data/fixtures/${name}.json`, 'utf8');
const { rules } = JSON.parse(fixture('games-1')).games['friend/1/classic'];
const saveOf = (rounds) =>
  JSON.stringify({ format: 1, rules, matches: [[3, rounds.length / 2]], rounds });

function storeAsRelease(present) {
  Object.assign(localStorage, {
    [KEY]: saveOf(present),
    [`${KEY}:kept-1`]: saveOf('10'),
    [`${KEY}:kept-3`]: saveOf('1000'),
    [`${KEY}:kept-4`]: '{"cut',
    'roshambo:name:player': 'Ada',
  });
}

describe('what an earlier release stored', () => {
  test.each([
    ['10', 'p'],
    ['', ''],
  ])('is all listed, and the setup still opens "%s"', (present, play) => {
    storeAsRelease(present);
    tab.start(FRIENDS);
    expect(playOf(tab.game)).toBe(play);
    expect(listed().sort()).toEqual([play, 'p', 'pr', '{"cut'].filter(Boolean));
    expect(tab.listGames().map(({ names, playedAt }) => [names, playedAt])).toEqual(
      listed().map(() => [['Ada', ''], undefined]),
    );
    expect(Object.keys(localStorage).join()).not.toContain('kept');
  });

  test.each([
    ['games-1', 2],
    ['games-1-names', 2],
    ['games-1-earlier', 4],
    ['games-2', 4],
  ])('in %s is added, and only once', async (name, count) => {
    tab.start(FRIENDS);
    expect(await tab.load(fixture(name))).toContain(`Added ${count} games.`);
    expect(await tab.load(fixture(name))).toMatch(new RegExp(`^Skipped ${count} games`));
    expect(listed()).toHaveLength(count);
  });
});

describe('with storage full', () => {
  const fill = () =>
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('Full');
    });

  test('old games are listed where they lie, play goes on, and nothing stored changes', async () => {
    storeAsRelease('00');
    const stored = { ...localStorage };
    fill();
    tab.start(FRIENDS);
    tab.play('paper');
    expect(tab.game.storageError.message).toBe('Full');
    act(() => tab.openGame(FRIENDS, tab.addRecord(tab.record.setup)));
    tab.play('scissors');
    expect(await tab.load(fixture('games-2'))).toContain('Could not store 4 games');
    expect(listed().sort()).toEqual(['p', 'pr', 'rp', 's', '{"cut']);
    const file = JSON.parse((await tab.downloadText()).text);
    expect(file.games.map(({ save }) => save.rounds ?? save).sort()).toEqual([
      '0010',
      '10',
      '1000',
      '20',
      '{"cut',
    ]);
    expect({ ...localStorage }).toEqual(stored);
  });

  test('a download brings back the rounds that a reload lost, into the same game', async () => {
    tab.start(FRIENDS);
    const full = fill();
    tab.play('paper');
    const { text } = await tab.downloadText();
    full.mockRestore();
    tab.start();
    expect([listed(), await tab.load(text)]).toEqual([[], 'Added 1 game.']);
    expect(playOf(tab.game)).toBe('p');
  });
});

test.each([
  [[2026, 11, 29, 0, 5], 'Today, 00:05'],
  [[2026, 11, 28, 23, 59], 'Yesterday, 23:59'],
  [[2026, 2, 3, 9, 40], '3 March, 09:40'],
  [[2025, 11, 29, 9, 40], '29 December 2025, 09:40'],
])('a date reads plainly: %j', (parts, words) => {
  expect(tab.describeDate(new Date(...parts).toJSON(), new Date(2026, 11, 29, 1))).toBe(words);
});

import { act, cleanup, render } from '@testing-library/react';
import fc from 'fast-check';
import { File } from 'node:buffer';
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
    ...(await import('./choose-game.js')),
    ...(await import('./games.js')),
    ...(await import('./games-file.js')),
    ...(await import('./merge.js')),
    ...(await import('./navigation.js')),
    ...(await import('./replay.js')),
    ...(await import('./transfer.js')),
    ...(await import('./use-local-game.js')),
    ...(await import('./use-route.js')),
  };
  const events = new EventTarget();
  const location = { search: '' };
  const go = (state, _, search) => void ([history.state, location.search] = [state, search]);
  const history = { state: null, pushState: go, replaceState: go };
  let page;

  function Game({ stored }) {
    const game = app.useLocalGame(stored);
    useEffect(() => void Object.assign(tab, { game, stored }));
  }
  function Page() {
    const { game } = app.useRoute();
    return game && <Game stored={game} />;
  }

  const tab = {
    ...app,
    /** Comes to the front, and hears what other tabs have stored. */
    focus() {
      vi.stubGlobal('location', location);
      vi.stubGlobal('history', history);
      for (const name of ['addEventListener', 'removeEventListener', 'dispatchEvent'])
        vi.stubGlobal(name, events[name].bind(events));
      act(() => void events.dispatchEvent(new Event('storage')));
    },
    close() {
      tab.focus();
      page?.unmount();
    },
    /** With no link, this is a reload. */
    start(link) {
      tab.close();
      if (link) go(null, '', link);
      app.startGames();
      page = render(<Page />);
    },
    play: (move) =>
      act(async () => {
        tab.game.play(move, 'player1');
        if (tab.stored.setup.opponent === 'friend') tab.game.play('rock', 'player2');
      }),
    newGame: () => act(async () => app.showGame(app.newGame(tab.stored.setup, tab.stored.names))),
    list: () => app.allGames().filter((game) => !app.isEmpty(game)),
    download: () => app.writeGamesFile(tab.list()),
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
  vi.stubGlobal('scrollTo', () => {});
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
const lineOf = (game) => (tab.replay(game) ? playOf(tab.replay(game).getState()) : game.save);
const listed = () => tab.list().map(lineOf).sort();
const steps = (kinds, players) =>
  fc.array(
    fc.record({ kind: fc.constantFrom(...kinds), who: fc.nat(players - 1), choice: fc.nat(11) }),
    { minLength: 15, maxLength: 50, size: 'max' },
  );

/** Plays a round or starts a rematch, and returns what that adds to `playOf`. */
async function playOn(here, choice) {
  if (here.game.winner) return act(async () => (here.game.rematch(), '|'));
  const move = choice % 3 ? 'paper' : 'rock';
  await here.play(move);
  return move[0];
}

test('whatever two tabs do, the list is exactly the games that were played', async () => {
  const kinds = [
    'play',
    'play',
    'play',
    'play',
    'new',
    'rename',
    'open',
    'link',
    'reload',
    'delete',
  ];
  const property = fc.asyncProperty(steps(kinds, 2), async (steps) => {
    for (const each of tabs) each.close();
    localStorage.clear();
    for (const each of tabs) each.start(FRIENDS);
    expect(tabs[0].stored.key).toBe(tabs[1].stored.key);
    // By id, each game with a round, as { link, play, names, time }.
    const model = new Map();

    for (const { kind, who, choice } of steps) {
      vi.setSystemTime(Date.now() + 1000);
      const here = tabs[who];
      here.focus();
      const before = here.stored;
      const { id, names } = before;
      const link = location.search;
      const chosen = here.list()[choice % model.size];

      if (kind === 'play') {
        const play = (model.get(id)?.play ?? '') + (await playOn(here, choice));
        model.set(id, { link, play, names, time: new Date().toJSON() });
      } else if (kind === 'new') {
        await here.newGame();
        expect([here.stored.id === id, here.stored.names]).toEqual([false, names]);
      } else if (kind === 'rename' && model.has(id)) {
        model.get(id).names = [`Ada ${choice}`, 'Lin'];
        await act(async () => here.writeGames([{ ...before, names: model.get(id).names }]));
      } else if (kind === 'open' && chosen) {
        act(() => here.showGame(chosen));
        expect(here.stored.id).toBe(chosen.id);
      } else if (kind === 'link') {
        const other = link === FRIENDS ? COMPUTER : FRIENDS;
        const times = [...model.values()].flatMap((game) => (game.link === other ? game.time : []));
        await act(async () => here.openGame(other));
        expect(model.get(here.stored.id)?.time).toBe(times.sort().at(-1));
      } else if (kind === 'reload') {
        here.start();
        expect(here.stored).toEqual(before);
      } else if (kind === 'delete' && chosen) {
        await act(async () => here.deleteGames([chosen]));
        model.delete(chosen.id);
      }

      for (const each of tabs) {
        each.focus();
        const list = each.list().map((game) => [
          game.id,
          {
            link: `?${new URLSearchParams(game.setup)}`,
            play: lineOf(game),
            names: game.names,
            time: game.playedAt,
          },
        ]);
        expect(new Map(list)).toEqual(model);
        const shown = model.get(each.stored.id);
        expect(playOf(each.game)).toBe(shown?.play ?? '');
        if (shown) expect(each.game.players.player1.name).toBe(shown.names[0] || 'Player');
      }
    }
  });
  await fc.assert(property, { numRuns: 15 });
});

test('after a full exchange of files, three browsers each have every line of play, once', async () => {
  const kinds = ['play', 'play', 'play', 'play', 'new', 'download', 'download', 'load', 'load'];
  const property = fc.asyncProperty(steps(kinds, 3), async (steps) => {
    const browsers = [{}, {}, {}];
    const files = [];
    const played = new Set();
    async function inBrowser(who, action) {
      tab.close();
      localStorage.clear();
      Object.assign(localStorage, browsers[who]);
      tab.start(FRIENDS);
      await action();
      browsers[who] = { ...localStorage };
    }

    for (const { kind, who, choice } of steps) {
      await inBrowser(who, async () => {
        if (kind === 'download') return files.push(tab.download());
        if (kind === 'load') return files.length && tab.load(files[choice % files.length]);
        const chosen = tab.list()[choice % tab.list().length];
        if (kind === 'new') await tab.newGame();
        else if (chosen) act(() => tab.showGame(chosen));
        await playOn(tab, choice);
        played.add(`${tab.stored.id} ${playOf(tab.game)}`);
      });
    }

    const last = [];
    for (const who of [0, 1, 2]) await inBrowser(who, () => last.push(tab.download()));
    const lines = [...played].filter((a) => ![...played].some((b) => b !== a && b.startsWith(a)));
    for (const who of [0, 1, 2]) {
      await inBrowser(who, async () => {
        for (const file of [...last, ...files]) await tab.load(file);
        const here = tab.list().map((game) => `${game.id} ${lineOf(game)}`);
        expect(here.sort()).toEqual(lines.sort());
      });
    }
  });
  await fc.assert(property, { numRuns: 15 });
});

const fixture = (name) => readFileSync(`apps/demo/src/data/fixtures/${name}.json`, 'utf8');
const { rules } = JSON.parse(fixture('games-1')).games['friend/1/classic'];
const saveOf = (rounds) =>
  JSON.stringify({ format: 1, rules, matches: [[3, rounds.length / 2]], rounds });

test('a file brings the game on screen up to date, and fills in only a blank name', async () => {
  tab.start(FRIENDS);
  await act(async () => tab.writeGames([{ ...tab.stored, names: ['Ada', ''] }]));
  await tab.play('paper');
  const file = JSON.parse(tab.download());
  Object.assign(file.games[0], { names: ['Cat', 'Dan'], save: JSON.parse(saveOf('1000')) });
  expect(await tab.load(JSON.stringify(file))).toBe('Brought 1 game up to date.');
  expect([playOf(tab.game), tab.stored.names]).toEqual(['pr', ['Ada', 'Dan']]);
});

test("no new game takes a name from another, or from a friend's file", async () => {
  localStorage['roshambo:name:player'] = 'Omar';
  await tab.load(fixture('games-2-names'));
  for (const [opponent, names] of [
    ['random', ['Omar', '']],
    ['friend', ['', '']],
  ]) {
    tab.start(`?opponent=${opponent}&bestOf=1&rules=lizard-spock`);
    expect(tab.stored.names).toEqual(names);
  }
});

test('Play opens the game with exactly these names, and starts a rematch that is due', async () => {
  tab.start(FRIENDS);
  for (const move of ['paper', 'paper']) await tab.play(move);
  const { setup, key } = tab.stored;
  const keyFor = (names) => act(async () => tab.gameToPlay(setup, names).key);
  expect(await keyFor(['Cat', 'Dan'])).not.toBe(key);
  expect([await keyFor(['', '']), playOf(tab.game), tab.stored.names]).toEqual([
    key,
    'pp|',
    ['', ''],
  ]);
});

function storeWithoutRecords() {
  Object.assign(localStorage, {
    [KEY]: saveOf('00'),
    [`${KEY}:kept-1`]: saveOf('10'),
    [`${KEY}:kept-3`]: saveOf('1000'),
    [`${KEY}:kept-4`]: '{"cut',
    'roshambo:name:player': 'Ada',
  });
}

describe('what a release stored', () => {
  test('with no records is all listed, and gets its ids and names once', () => {
    storeWithoutRecords();
    tab.start(FRIENDS);
    const games = tab.list();
    expect([playOf(tab.game), listed()]).toEqual(['r', ['p', 'pr', 'r', '{"cut']]);
    expect(new Set(games.map(({ id }) => id)).size).toBe(4);
    for (const game of games)
      expect(game).toMatchObject({ names: ['Ada', ''], playedAt: undefined });
    localStorage['roshambo:name:player'] = 'Lin';
    tab.start();
    expect(tab.list()).toEqual(games);
  });

  test.each(['keys-1', 'keys-2'])('as in %s keeps its ids, dates and names', (name) => {
    Object.assign(localStorage, JSON.parse(fixture(name)));
    tab.start(FRIENDS);
    expect(JSON.parse(tab.download())).toEqual(JSON.parse(fixture('games-2-names')));
  });

  test.each([
    ['games-1', 2],
    ['games-1-names', 2],
    ['games-1-earlier', 4],
    ['games-2', 4],
    ['games-2-names', 2],
  ])('in %s is added, and only once', async (name, count) => {
    tab.start(FRIENDS);
    expect(await tab.load(fixture(name))).toContain(`Added ${count} games.`);
    expect(await tab.load(fixture(name))).toMatch(new RegExp(`^Skipped ${count} games`));
    expect(listed()).toHaveLength(count);
  });

  test('with no ids is added again under other names', async () => {
    await tab.load(fixture('games-1'));
    expect(await tab.load(fixture('games-1-names'))).toBe('Added 2 games.');
  });
});

describe('with storage full', () => {
  const fill = () =>
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('Full');
    });

  test('play goes on and harms nothing, and all is stored once there is room', async () => {
    storeWithoutRecords();
    const stored = { ...localStorage };
    const full = fill();
    tab.start(FRIENDS);
    await tab.play('paper');
    await tab.newGame();
    await tab.play('scissors');
    expect(await tab.load(fixture('games-2-names'))).toContain('Could not save 2 games');
    const games = ['p', 'pr', 'rp', 'rpp', 'r|', 's', '{"cut'];
    expect([listed(), tab.game.unsaved, { ...localStorage }]).toEqual([games, true, stored]);

    full.mockRestore();
    act(() => tab.deleteGames(tab.list().filter((game) => !tab.replay(game))));
    expect(tab.game.unsaved).toBe(false);
    expect(tabs[1].list().map(lineOf).sort()).toEqual(games.slice(0, -1));
  });

  test('a tab whose round is not stored keeps it, and those that another tab plays', async () => {
    for (const each of tabs) each.start(FRIENDS);
    tab.focus();
    const full = fill();
    await tab.play('scissors');
    tabs[1].focus();
    full.mockRestore();
    await tabs[1].play('paper');
    tab.focus();
    expect(tabs[1].list().map(lineOf).sort()).toEqual(['p', 's']);
    expect(tab.list().map(({ id }) => id)).toEqual([tab.stored.id, tab.stored.id]);
  });
});

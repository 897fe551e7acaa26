import { Blob } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGamesFile, writeGamesFile } from './games-file.js';

const fixture = (name) => readFileSync(`apps/demo/src/data/fixtures/${name}.json`, 'utf8');
const text = fixture('games-1');
const read = (content) => readGamesFile(new Blob([content]));

function withMatches(matches) {
  const file = JSON.parse(text);
  file.games['friend/1/classic'].matches = matches;
  return file;
}

test.each([
  ['UTF-8', text],
  ['a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a file of version 1 opens whole from %s', async (_, content) => {
  const { games } = await read(content);
  expect(games.map((game) => JSON.parse(game.save))).toEqual(Object.values(JSON.parse(text).games));
});

test.each([
  ['cut short', text.slice(0, 200)],
  ['not a file of Roshambo games', 'null'],
  ['not a file of Roshambo games', '{"roshambo":1,"games":"x"}'],
  ['not a file of Roshambo games', '{"roshambo":2,"games":{}}'],
  ['a kind of game', '{"roshambo":2,"games":[null]}'],
  ['newer Roshambo', '{"roshambo":3}'],
  ['no games', '{"roshambo":1,"games":{}}'],
  ['Friend · Best of 1 · Classic is damaged', '{"roshambo":1,"games":{"friend/1/classic":{}}}'],
  ['over 16 MB', text.padEnd(16_000_001)],
])('a wrong file is refused with "%s"', async (message, content) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('a game with no names takes those of its file', async () => {
  const { games } = await read(
    fixture('games-1-names').replace('"computer": ""', '"computer": "Hal"'),
  );
  expect(games.map((game) => game.names.join())).toEqual(['Ada,Hal', 'Ada,Grace']);
});

test.each(['games-2', 'games-2-names'])('%s opens whole, and is written whole', async (name) => {
  const games = JSON.parse(fixture(name)).games.map((game) => ({ names: ['Ada', ''], ...game }));
  const written = writeGamesFile((await read(fixture(name))).games);
  expect(JSON.parse(written)).toEqual({ roshambo: 2, games });
});

test('an id, a date or names that make no sense cost a game nothing else', async () => {
  const [, entry] = JSON.parse(fixture('games-2')).games;
  const odd = { ...entry, id: 7, playedAt: 'soon', names: [7, `A${'😀'.repeat(99)}`] };
  const { games } = await read(JSON.stringify({ roshambo: 2, games: [odd] }));
  expect(JSON.parse(games[0].save)).toEqual(entry.save);
  expect(games).toMatchObject([
    { id: undefined, playedAt: undefined, names: ['', `A${'😀'.repeat(19)}`] },
  ]);
});

test.each([
  ['a kind of game', text.replace('friend/1', 'friend/2')],
  ['is a best of 7, which this site', JSON.stringify(withMatches([[7, 1]]))],
  ['Friend · Best of 1 · Classic is damaged', text.replace('"01"', '"09"')],
])('a game that cannot be read is named by "%s", and costs no other', async (fault, content) => {
  expect(await read(content)).toMatchObject({
    games: [{ save: expect.stringContaining('"021112"') }],
    faults: [expect.stringContaining(fault)],
  });
});

test('a game of another length than its key says goes to the setup of that length', async () => {
  const { games, faults } = await read(JSON.stringify(withMatches([[null, 1]])));
  expect(games[1].setup).toEqual({ opponent: 'friend', bestOf: 'endless', rules: 'classic' });
  expect(faults).toEqual([
    'Its game of Friend · Best of 1 · Classic is really Friend · Endless · Classic.',
  ]);
});

test('the earlier games of version 1 open, even one that cannot be read', async () => {
  const { games, faults } = await read(fixture('games-1-earlier'));
  expect(games.map((game) => game.save.match(/"rounds":"(\d+)"/)?.[1] ?? game.save)).toEqual([
    '021112',
    '01',
    '2210',
    '{"format":1,"ru',
  ]);
  expect(faults).toEqual(['Its game of Random · Best of 3 · Classic cannot be read.']);
});

test.each([7, 'x', {}, [null], [{ setup: 'friend/1/classic' }]].map((earlier) => [earlier]))(
  'earlier games given as %j are reported, and cost no other',
  async (earlier) => {
    const { games, faults } = await read(JSON.stringify({ ...JSON.parse(text), earlier }));
    expect([games.length, faults.length]).toEqual([2, 1]);
  },
);

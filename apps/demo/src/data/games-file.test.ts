import { Blob } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGamesFile, writeGamesFile } from './games-file.js';

const text = readFileSync('apps/demo/src/data/fixtures/games-1.json', 'utf8');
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
  expect(games.map((game) => game.state.allRounds.length)).toEqual([3, 1]);
  expect(games.map((game) => game.save)).toEqual(Object.values(JSON.parse(text).games));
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

test('the friends of a version 1 file take its names', async () => {
  const named = readFileSync('apps/demo/src/data/fixtures/games-1-names.json', 'utf8');
  const { games, names } = await read(named);
  expect(names).toEqual({ player: 'Ada', friend: 'Grace' });
  expect(games.map((game) => game.names)).toEqual([undefined, ['Ada', 'Grace']]);
});

const second = readFileSync('apps/demo/src/data/fixtures/games-2.json', 'utf8');

test('a file of version 2 opens whole, and is written the same way', async () => {
  const { games, names } = await read(second);
  expect(JSON.parse(writeGamesFile(games, { ...names, computer: '' }))).toEqual(JSON.parse(second));
});

test('an id, a date or names that make no sense cost a game nothing else', async () => {
  const [, entry] = JSON.parse(second).games;
  const odd = { ...entry, id: 'kept-1', playedAt: 'soon', names: [7, 'x'.repeat(99)] };
  const { games } = await read(JSON.stringify({ roshambo: 2, games: [odd] }));
  expect(games).toMatchObject([
    { id: undefined, playedAt: undefined, names: ['', 'x'.repeat(40)], save: entry.save },
  ]);
});

test.each([
  ['a kind of game', text.replace('friend/1', 'friend/2')],
  ['is a best of 7, which this site', JSON.stringify(withMatches([[7, 1]]))],
  ['Friend · Best of 1 · Classic is damaged', text.replace('"01"', '"09"')],
])('a game that cannot be read is named by "%s", and costs no other', async (fault, content) => {
  expect(await read(content)).toMatchObject({
    games: [{ save: { rounds: '021112' } }],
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
  const full = readFileSync('apps/demo/src/data/fixtures/games-1-earlier.json', 'utf8');
  const { games, faults } = await read(full);
  expect(games.map((game) => game.save?.rounds ?? game.text)).toEqual([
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

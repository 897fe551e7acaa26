import { Blob } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGamesFile, writeGamesFile } from './games-file.js';

const text = readFileSync('apps/demo/src/saves/fixtures/games-1.json', 'utf8');
const read = (content) => readGamesFile(new Blob([content]));

test.each([
  ['UTF-8', text],
  ['a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
])('a file of version 1 opens whole from %s, and is written the same way', async (_, content) => {
  const games = await read(content);
  expect(games.map((game) => game.rounds)).toEqual([3, 1]);
  expect(JSON.parse(writeGamesFile(games))).toEqual(JSON.parse(text));
});

test.each([
  ['cut short', text.slice(0, 200)],
  ['not a file of Roshambo games', 'null'],
  ['not a file of Roshambo games', '{"roshambo":1,"games":"x"}'],
  ['newer Roshambo', '{"roshambo":2}'],
  ['no games', '{"roshambo":1,"games":{}}'],
  ['unknown kind, "friend/2/classic"', text.replace('friend/1', 'friend/2')],
  [
    'Friend · Best of 1 · Classic: This save cannot be loaded. Round 1',
    text.replace('"01"', '"09"'),
  ],
  ['over 16 MB', text.padEnd(16_000_001)],
])('a wrong file is refused with "%s"', async (message, content) => {
  await expect(read(content)).rejects.toThrow(message);
});

import { expect, test } from 'vitest';
import { parseRecordings } from './recordings.js';

test.each(['RP\tSS\n', '\ufeffrp\tss\r\n\r\n'])('reads %j', (text) => {
  expect(parseRecordings(text, 'games.tsv')).toEqual([
    [
      ['rock', 'scissors'],
      ['paper', 'scissors'],
    ],
  ]);
});

test.each(['RP\tS', 'RX\tSS', 'RP'])('names the line that holds %j', (line) => {
  expect(() => parseRecordings(`R\tR\n${line}`, 'games.tsv')).toThrow('games.tsv, line 2');
});

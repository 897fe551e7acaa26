import type { CompleteMessages as Ui, Messages } from '@roshambo/ui';
import ui from '@roshambo/ui/locales/es';
import { expectTypeOf, test } from 'vitest';
import type { CompleteMessages, OnlineMessages } from '../index.js';
import es from './es.js';

type OptionalKeys<T> = { [Key in keyof T]-?: Omit<T, Key> extends T ? Key : never }[keyof T];

test('only the optional words may be left out', () => {
  expectTypeOf<keyof Ui>().toEqualTypeOf<keyof Messages>();
  expectTypeOf<keyof CompleteMessages>().toEqualTypeOf<keyof Messages | keyof OnlineMessages>();
  expectTypeOf<'locale' | 'unfinished' | 'reading'>().toExtend<OptionalKeys<Ui>>();
  expectTypeOf<OptionalKeys<CompleteMessages>>().toEqualTypeOf<
    | OptionalKeys<Ui>
    | 'awayTag'
    | 'notHereYet'
    | 'keepOpen'
    | 'pickAgain'
    | 'timeLeft'
    | 'hurry'
    | 'tryAgain'
    | 'watching'
    | 'nobodyJoined'
    | 'withdrawn'
  >();
  expectTypeOf(ui).not.toExtend<CompleteMessages>();
});

test('the built-in moves, verbs and names are needed, and others are allowed', () => {
  const accept = (messages: CompleteMessages) => messages;
  accept({ ...es, moves: { ...es.moves, well: 'pozo' }, verbs: { ...es.verbs, drowns: 'ahoga' } });
  // @ts-expect-error Spock is missing.
  accept({ ...es, moves: { rock: '', paper: '', scissors: '', lizard: '' } });
  // @ts-expect-error The verbs of Lizard Spock are missing.
  accept({ ...es, verbs: { beats: '', covers: '', crushes: '', cuts: '' } });
  // @ts-expect-error Player 2 is missing.
  accept({ ...es, names: { Player: '', Computer: '' } });
});

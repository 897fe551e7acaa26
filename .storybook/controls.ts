import { classic, learningStrategy, lizardSpock, randomStrategy } from '@roshambo/core';
import type { ArgTypesEnhancer, StrictInputType } from 'storybook/internal/types';

type Control = Pick<StrictInputType, 'control' | 'options' | 'mapping' | 'table'>;

const choice = (options: unknown[], fallback: string): Control => ({
  control: { type: 'inline-radio' },
  options,
  table: { defaultValue: { summary: fallback } },
});

const named = (mapping: Record<string, unknown>, fallback: string): Control => ({
  ...choice(Object.keys(mapping), fallback),
  mapping,
});

const flag = (fallback: boolean | string): Control => ({
  control: { type: 'boolean' },
  table: { defaultValue: { summary: `${fallback}` } },
});

const text: Control = { control: { type: 'text' } };

/** What an app would write for a choice whose name is not code already. */
export const WRITTEN: Partial<Record<string, string>> = {
  unnamed: '{}',
  Ada: "{ name: 'Ada' }",
  random: '{ strategy: randomStrategy }',
  learning: '{ strategy: learningStrategy }',
  friend: "{ name: 'Grace' }",
};

/** A control for each prop that has one. Each offers only values that the prop takes. */
const CONTROLS: Partial<Record<string, Control>> = {
  // The parts' own name for this type is not public.
  game: { table: { type: { summary: 'LiveGame' } } },
  rules: named({ classic, lizardSpock }, 'classic'),
  player1: named({ unnamed: {}, Ada: { name: 'Ada' } }, '{ name: "Player" }'),
  player2: named(
    {
      random: { strategy: randomStrategy },
      learning: { strategy: learningStrategy },
      friend: { name: 'Grace' },
    },
    'a random computer',
  ),
  bestOf: choice([1, 3, 5, null], 'null'),
  seat: choice([null, 'player1', 'player2'], 'null'),
  revealDelay: choice([0, 900, 2000], '0'),
  history: flag('!compact'),
  compact: flag(false),
  hotkeys: flag(false),
  disabled: flag(false),
  readOnly: flag(false),
  silent: flag(false),
  note: text,
  name: text,
};

/** A story has only the controls that it names, since a prop may mean nothing in the state it shows. */
export const onlyValidControls: ArgTypesEnhancer = (story) => {
  const { argTypes, initialArgs, component, parameters } = story;
  if (!component) return argTypes;
  // `play` is no prop. A part's type has it only to refuse `{...game}`.
  const names = Object.keys({ ...initialArgs, ...argTypes }).filter((name) => name !== 'play');
  return Object.fromEntries(
    names.map((name) => {
      const found = argTypes[name];
      const control = CONTROLS[name];
      const table = { ...found?.table, ...control?.table };
      const off = !parameters.controlled?.includes(name) && { control: false as const };
      return [name, { ...control, ...found, ...off, name, table }];
    }),
  );
};

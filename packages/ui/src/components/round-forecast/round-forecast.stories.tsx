import { learningStrategy, lizardSpock, type Rules } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import LearningGame from '../../../examples/learning.js';
import code from '../../../examples/learning.tsx?raw';
import FiveMoveBoard from '../../../examples/five-board.js';
import fiveMoveBoardCode from '../../../examples/five-board.tsx?raw';
import { longGame } from '../../testing/states.js';
import { choose, controls, dark, example } from '../../testing/story.js';
import { RoundForecast } from './round-forecast.js';

const meta = {
  title: 'Components/RoundForecast',
  component: RoundForecast,
  parameters: controls([], ['forecast={game.rounds.at(-1)?.forecast}']),
} satisfies Meta<typeof RoundForecast>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The last forecast of this kind in a real game. */
function lastOfKind(kind: string, rules?: Rules): Story {
  const { rounds } = longGame(40, { rules, player2: { strategy: learningStrategy } });
  const forecast = rounds.findLast((round) =>
    round.forecast?.reason.kind.startsWith(kind),
  )?.forecast;
  if (!forecast) throw new Error(`The game has no forecast of kind "${kind}".`);
  return { args: { forecast } };
}

export const Example: StoryObj = example(LearningGame, code);
export const Empty: Story = { args: { rules: choose('classic') }, parameters: controls(['rules']) };
export const AHabit: Story = lastOfKind('after');
export const AFavouriteMove: Story = lastOfKind('favourite');
export const AHunch: Story = lastOfKind('pattern');
export const Guessing: Story = lastOfKind('guess');
export const FiveMoves: Story = lastOfKind('after', lizardSpock);
export const FiveMovesExample: StoryObj = example(FiveMoveBoard, fiveMoveBoardCode);
export const Compact: Story = { args: { ...AHabit.args, compact: true, played: 'rock' } };
export const Dark: Story = { ...AHabit, ...dark };

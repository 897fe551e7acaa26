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
  parameters: controls(['compact'], ['player2: { strategy: learningStrategy }']),
} satisfies Meta<typeof RoundForecast>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The last forecast of this kind in a real game. */
function lastOfKind(kind: string, rules?: Rules): Story {
  const { rounds } = longGame(40, { rules, player2: { strategy: learningStrategy } });
  const round = rounds.findLast(({ forecast }) => forecast?.reason.kind.startsWith(kind));
  if (!round) throw new Error(`The game has no forecast of kind "${kind}".`);
  const { forecast, moves, winner } = round;
  return { args: { forecast, played: moves.player1, winner, compact: false } };
}

/** Play the same move a few times, and watch the odds. */
export const Example: StoryObj = example(LearningGame, code);
export const Empty: Story = { args: { rules: choose('classic') }, parameters: controls(['rules']) };
/** The learning opponent has found a habit. */
export const AHabit: Story = lastOfKind('after');
export const AFavouriteMove: Story = lastOfKind('favourite');
export const AHunch: Story = lastOfKind('pattern');
export const Guessing: Story = lastOfKind('guess');
export const FiveMoves: Story = lastOfKind('after', lizardSpock);
/** With `lizardSpock` as the rules. */
export const FiveMovesExample: StoryObj = example(FiveMoveBoard, fiveMoveBoardCode);
/** `compact` is one line, which fits a board's `note`. */
export const Compact: Story = { args: { ...AHabit.args, compact: true } };
export const Dark: Story = { ...AHabit, ...dark };

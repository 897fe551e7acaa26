import { learningStrategy, lizardSpock, Match, type Round, type Rules } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import ReadGame from '../../../examples/reading.js';
import code from '../../../examples/reading.tsx?raw';
import { controls, dark, example, fiveMoves } from '../../testing/story.js';
import { MatchReading } from './match-reading.js';

const meta = {
  title: 'Components/MatchReading',
  component: MatchReading,
  parameters: controls(['compact'], ['player2: { strategy: learningStrategy }']),
} satisfies Meta<typeof MatchReading>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The rounds of a real game in which the person plays these moves, `times` over. */
function played(moves: string, times = 1, rules?: Rules): readonly Round[] {
  const match = new Match<string>({ rules, seed: 7, player2: { strategy: learningStrategy } });
  for (let i = 0; i < times; i++) for (const move of moves.split(' ')) match.pick('player1', move);
  return match.getState().rounds;
}

const turning = played('rock paper scissors rock paper');
const eachRound = Object.fromEntries(turning.map((round, i) => [`game.rounds[${i}]`, round]));

/** Play a few rounds, then choose one to see what the computer expected. */
export const Example: StoryObj = example(ReadGame, code);
/** After five rounds of a player who goes through the moves in turn. */
export const GivenAway: Story = {
  args: { rounds: turning, compact: false },
  parameters: controls(['compact', 'selected']),
  argTypes: {
    selected: {
      control: 'inline-radio',
      options: Object.keys(eachRound),
      mapping: eachRound,
    },
  },
};
/** `compact` is one line, which fits a board's `note`. */
export const Compact: Story = { args: { rounds: turning, compact: true } };
export const NoTell: Story = {
  args: { rounds: played('paper rock paper paper scissors') },
};
export const ARoundChosen: Story = {
  args: { rounds: turning, selected: turning[2], onSelect() {} },
};
export const ALongMatch: Story = { args: { rounds: played('rock rock paper scissors paper', 6) } };
export const FiveMoves: Story = {
  args: { ...fiveMoves, rounds: played('lizard spock', 4, lizardSpock) },
};
export const Empty: Story = { args: { rounds: [] } };
export const Dark: Story = { ...ARoundChosen, ...dark };

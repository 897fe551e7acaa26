import { lizardSpock, type MatchOptions } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { OwnLayout } from '../../../../../.storybook/manual/examples/own-layout.js';
import code from '../../../../../.storybook/manual/examples/own-layout.tsx?raw';
import { CountedResult } from '../../../../../.storybook/manual/examples/countdown.js';
import countedResultCode from '../../../../../.storybook/manual/examples/countdown.tsx?raw';
import { FiveMoveLayout } from '../../../../../.storybook/manual/examples/five-parts.js';
import fiveMoveLayoutCode from '../../../../../.storybook/manual/examples/five-parts.tsx?raw';
import { friend, stateAfter } from '../../testing/states.js';
import { dark, example, fiveMoves } from '../../testing/story.js';
import { RoundResult, type RoundResultProps } from './round-result.js';

function after(played: string[], options?: MatchOptions<string>): RoundResultProps {
  const { players, rounds, score, winner } = stateAfter(played, options);
  return { players, round: rounds.at(-1), score, winner };
}

const meta = {
  title: 'Components/RoundResult',
  component: RoundResult,
} satisfies Meta<typeof RoundResult>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Example: StoryObj = example(OwnLayout, code);
export const Win: Story = { args: after(['paper rock']) };
export const Empty: Story = { args: after([]) };
export const Loss: Story = { args: after(['paper scissors']) };
export const Tie: Story = { args: after(['rock rock']) };
export const MatchOver: Story = {
  args: after(['paper rock', 'rock paper', 'scissors paper'], { bestOf: 3 }),
};
export const TwoPlayers: Story = { args: after(['rock paper'], friend) };
export const HandOver: Story = {
  args: { ...after([], friend), picked: { player1: true, player2: false } },
};
export const FiveMoves: Story = {
  args: { ...after(['lizard spock'], { rules: lizardSpock }), ...fiveMoves },
};
export const FiveMovesExample: StoryObj = example(FiveMoveLayout, fiveMoveLayoutCode);
export const Waiting: Story = { args: { ...HandOver.args, seat: 'player1' } };
export const Countdown: Story = { args: { ...Empty.args, countdown: 2000 } };
export const CountdownExample: StoryObj = example(CountedResult, countedResultCode);
export const Dark: Story = { ...Win, ...dark };

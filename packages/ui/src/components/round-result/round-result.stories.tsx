import { lizardSpock, type MatchOptions } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import FromParts from '../../../examples/from-parts.js';
import code from '../../../examples/from-parts.tsx?raw';
import CountedResult from '../../../examples/countdown.js';
import countedResultCode from '../../../examples/countdown.tsx?raw';
import { friend, stateAfter } from '../../testing/states.js';
import { controls, dark, example, fiveMoves } from '../../testing/story.js';
import { RoundResult, type RoundResultProps } from './round-result.js';

function after(played: string[], options?: MatchOptions<string>): RoundResultProps {
  const { players, rounds, score, winner } = stateAfter(played, options);
  return { players, round: rounds.at(-1), score, winner };
}

const meta = {
  title: 'Components/RoundResult',
  component: RoundResult,
  parameters: controls(['seat', 'note']),
} satisfies Meta<typeof RoundResult>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The hook and its five parts. Pick a move. */
export const Example: StoryObj = example(FromParts, code);
/** After a round that Ada won. */
export const Win: Story = {
  args: { ...after(['paper rock']), seat: 'player1', readOnly: false, silent: false },
  parameters: controls(['seat', 'readOnly', 'silent', 'note']),
};
export const Empty: Story = { args: after([]), parameters: controls(['readOnly', 'note']) };
export const Loss: Story = { args: after(['paper scissors']) };
export const Tie: Story = { args: after(['rock rock']) };
export const MatchOver: Story = {
  args: after(['paper rock', 'rock paper', 'scissors paper'], { bestOf: 3 }),
};
export const TwoPlayers: Story = { args: after(['rock paper'], friend) };
export const HandOver: Story = {
  args: { ...after([], friend), picked: { player1: true, player2: false } },
};
/** With `lizardSpock` as the rules. */
export const FiveMoves: Story = {
  args: { ...after(['lizard spock'], { rules: lizardSpock }), ...fiveMoves },
  parameters: controls(['rules']),
};
export const Waiting: Story = { args: { ...HandOver.args, seat: 'player1' } };
export const Sending: Story = { args: { ...Waiting.args, sending: true } };
export const Closed: Story = {
  args: { ...Empty.args, seat: 'player1', winner: 'player1', closed: { reason: 'host', by: null } },
};
export const Countdown: Story = { args: { ...Empty.args, countdown: 2000 } };
/** The hook's `revealDelay` counts down to each round. */
export const CountdownExample: StoryObj = example(CountedResult, countedResultCode);
export const Dark: Story = { ...Win, ...dark };

import { lizardSpock } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import FromParts from '../../../examples/from-parts.js';
import code from '../../../examples/from-parts.tsx?raw';
import EveryMatch from '../../../examples/several-matches.js';
import everyMatchCode from '../../../examples/several-matches.tsx?raw';
import FiveMoveLayout from '../../../examples/five-parts.js';
import fiveMoveLayoutCode from '../../../examples/five-parts.tsx?raw';
import { friend, longGame, stateAfter } from '../../testing/states.js';
import { controls, dark, example, roundsOf } from '../../testing/story.js';
import { History } from './history.js';

const meta = {
  title: 'Components/History',
  component: History,
  args: { readOnly: false },
  parameters: controls(['seat', 'readOnly']),
} satisfies Meta<typeof History>;
export default meta;

type Story = StoryObj<typeof meta>;

const mixed = ['scissors rock', 'paper paper', 'rock scissors'];

/** The hook and its five parts. Pick a move. */
export const Example: StoryObj = example(FromParts, code);
/** After a loss, a tie and a win. */
export const WinTieAndLoss: Story = { args: roundsOf(stateAfter(mixed)) };
export const Empty: Story = { args: roundsOf(stateAfter([])), parameters: controls([]) };
export const TwoPlayers: Story = {
  args: roundsOf(stateAfter(mixed, friend)),
  parameters: controls(['seat']),
};
export const FiveMoves: Story = {
  args: roundsOf(stateAfter(['lizard spock', 'rock spock'], { rules: lizardSpock })),
};
/** With `lizardSpock` as the rules. */
export const FiveMovesExample: StoryObj = example(FiveMoveLayout, fiveMoveLayoutCode);
export const LongHistory: Story = { args: roundsOf(longGame(120)) };
export const SecondSeat: Story = { args: { ...TwoPlayers.args, seat: 'player2' } };
export const SeveralMatches: Story = {
  args: { ...WinTieAndLoss.args, rounds: [...longGame(3).rounds, ...longGame(4).rounds] },
};
export const UnfinishedMatch: Story = { args: { ...SeveralMatches.args, winsNeeded: 2 } };
/** With `allRounds`, the earlier matches stay in the list. */
export const SeveralMatchesExample: StoryObj = example(EveryMatch, everyMatchCode);
export const Dark: Story = { ...WinTieAndLoss, ...dark };

import { lizardSpock, type MatchState } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { friend, longGame, stateAfter } from '../testing/states.js';
import { dark } from '../testing/story.js';
import { History, type HistoryProps } from './history.js';

const of = ({ players, rounds }: MatchState): { args: HistoryProps } => ({
  args: { players, rounds },
});

const meta = { title: 'Components/History', component: History } satisfies Meta<typeof History>;
export default meta;

type Story = StoryObj<typeof meta>;

const mixed = ['scissors rock', 'paper paper', 'rock scissors'];

export const WinTieAndLoss: Story = of(stateAfter(mixed));
export const Empty: Story = of(stateAfter([]));
export const TwoPlayers: Story = of(stateAfter(mixed, friend));
export const FiveMoves: Story = of(
  stateAfter(['lizard spock', 'rock spock'], { rules: lizardSpock }),
);
export const LongHistory: Story = of(longGame(120));
export const Dark: Story = { ...WinTieAndLoss, ...dark };

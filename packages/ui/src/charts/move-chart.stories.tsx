import { lizardSpock } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import Charts from '../../examples/charts.js';
import code from '../../examples/charts.tsx?raw';
import { longGame } from '../testing/states.js';
import { controls, dark, example, fiveMoves, pictured, roundsOf } from '../testing/story.js';
import { MoveChart } from './move-chart.js';

const meta = {
  title: 'Components/MoveChart',
  component: MoveChart,
  parameters: controls(['rules', 'seat']),
} satisfies Meta<typeof MoveChart>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The four charts of one game. Pick some moves to fill them. */
export const Example: StoryObj = example(Charts, code);
/** After 24 rounds against the computer. */
export const AGame: Story = { args: pictured.game };
export const Empty: Story = { args: pictured.empty };
export const TwoPlayers: Story = { args: pictured.friends };
/** With `lizardSpock` as the rules. */
export const FiveMoves: Story = {
  args: { ...roundsOf(longGame(24, { rules: lizardSpock })), ...fiveMoves, seat: 'player2' },
};
export const LongHistory: Story = { args: pictured.long };
export const Dark: Story = { ...AGame, ...dark };

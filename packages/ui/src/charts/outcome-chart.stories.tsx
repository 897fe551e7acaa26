import type { Meta, StoryObj } from '@storybook/react-vite';
import Charts from '../../examples/charts.js';
import code from '../../examples/charts.tsx?raw';
import { controls, dark, example, fromGame, pictured } from '../testing/story.js';
import { OutcomeChart } from './outcome-chart.js';

const meta = {
  title: 'Components/OutcomeChart',
  component: OutcomeChart,
  parameters: controls(['seat'], fromGame('players', 'rounds')),
} satisfies Meta<typeof OutcomeChart>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Example: StoryObj = example(Charts, code);
export const AGame: Story = { args: pictured.game };
export const Empty: Story = { args: pictured.empty };
export const TwoPlayers: Story = { args: pictured.friends };
export const LongHistory: Story = { args: pictured.long };
export const Dark: Story = { ...AGame, ...dark };

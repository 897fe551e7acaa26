import type { Meta, StoryObj } from '@storybook/react-vite';
import Charts from '../../examples/charts.js';
import code from '../../examples/charts.tsx?raw';
import { controls, dark, example, pictured } from '../testing/story.js';
import { StreakChart } from './streak-chart.js';

const meta = {
  title: 'Components/StreakChart',
  component: StreakChart,
  parameters: controls(['seat']),
} satisfies Meta<typeof StreakChart>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The four charts of one game. Pick some moves to fill them. */
export const Example: StoryObj = example(Charts, code);
/** After 24 rounds against the computer. */
export const AGame: Story = { args: pictured.game };
export const Empty: Story = { args: pictured.empty };
export const TwoPlayers: Story = { args: pictured.friends };
export const LongHistory: Story = { args: pictured.long };
export const Dark: Story = { ...AGame, ...dark };

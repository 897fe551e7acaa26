import type { Meta, StoryObj } from '@storybook/react-vite';
import { dark, fiveMoves } from '../../testing/story.js';
import { RulesList } from './rules-list.js';

const meta = {
  title: 'Components/RulesList',
  component: RulesList,
} satisfies Meta<typeof RulesList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Classic: Story = {};
export const FiveMoves: Story = { args: fiveMoves };
export const Dark: Story = { ...FiveMoves, ...dark };

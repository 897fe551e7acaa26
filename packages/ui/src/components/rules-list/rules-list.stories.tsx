import type { Meta, StoryObj } from '@storybook/react-vite';
import FiveRules from '../../../examples/five-rules.js';
import code from '../../../examples/five-rules.tsx?raw';
import { choose, controls, dark, example, fiveMoves } from '../../testing/story.js';
import { RulesList } from './rules-list.js';

const meta = {
  title: 'Components/RulesList',
  component: RulesList,
  parameters: controls(['rules']),
} satisfies Meta<typeof RulesList>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The rules of a game of five moves. */
export const Example: StoryObj = example(FiveRules, code);
/** The three classic moves. */
export const Classic: Story = { args: { rules: choose('classic') } };
export const FiveMoves: Story = { args: fiveMoves };
export const Dark: Story = { ...FiveMoves, ...dark };

import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import FromParts from '../../../examples/from-parts.js';
import code from '../../../examples/from-parts.tsx?raw';
import { choose, controls, dark, example, fiveMoves } from '../../testing/story.js';
import { MoveButtons } from './move-buttons.js';

const meta = {
  title: 'Components/MoveButtons',
  component: MoveButtons<string>,
  parameters: controls(['rules', 'hotkeys', 'disabled']),
  args: { onPick: fn(), hotkeys: false, disabled: false },
} satisfies Meta<typeof MoveButtons<string>>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The hook and its five parts. Pick a move. */
export const Example: StoryObj = example(FromParts, code);
/** The buttons alone. With `game`, they play for whoever is to pick. */
export const Classic: Story = { args: { rules: choose('classic') } };
/** With `lizardSpock` as the rules. */
export const FiveMoves: Story = { args: fiveMoves };
export const WithKeys: Story = { args: { keys: { rock: 'r', paper: 'p', scissors: 's' } } };
export const MatchOver: Story = { args: { disabled: true } };
export const Dark: Story = { ...dark };

import { useGameSource } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import FromParts from '../../../examples/from-parts.js';
import code from '../../../examples/from-parts.tsx?raw';
import { frozenSource, stateAfter } from '../../testing/states.js';
import { controls, dark, example } from '../../testing/story.js';
import { RematchButton } from './rematch-button.js';

export default {
  title: 'Components/RematchButton',
  component: RematchButton,
  parameters: controls([], ['bestOf: 1']),
} satisfies Meta<typeof RematchButton>;

function after(rounds: string[]): StoryObj {
  const source = frozenSource(stateAfter(rounds, { bestOf: 1 }));
  return {
    render: function After(args) {
      return <RematchButton {...args} game={useGameSource(source)} />;
    },
  };
}

/** The hook and its five parts. Pick a move. */
export const Example: StoryObj = example(FromParts, code);
/** Once the match is over, it can be pressed. */
export const MatchOver: StoryObj = after(['paper rock']);
export const InMidMatch: StoryObj = after([]);
export const Dark: StoryObj = { ...MatchOver, ...dark };

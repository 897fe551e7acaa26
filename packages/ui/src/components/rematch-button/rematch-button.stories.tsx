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
  parameters: controls([], ['game={game}']),
} satisfies Meta<typeof RematchButton>;

function after(rounds: string[]): StoryObj {
  const source = frozenSource(stateAfter(rounds, { bestOf: 1 }));
  return {
    render: function After() {
      return <RematchButton game={useGameSource(source)} />;
    },
  };
}

export const Example: StoryObj = example(FromParts, code);
export const MatchOver: StoryObj = after(['paper rock']);
export const InMidMatch: StoryObj = after([]);
export const Dark: StoryObj = { ...MatchOver, ...dark };

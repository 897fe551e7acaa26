import type { MatchState } from '@roshambo/core';
import type { Parameters, StoryObj } from '@storybook/react-vite';
import { createElement, type ComponentType } from 'react';
import type { ChartProps } from '../charts/chart.js';
import { friend, longGame, stateAfter } from './states.js';

/** A story that runs a file of `examples/` and shows its code, so the two cannot disagree. */
export const example = (Example: ComponentType, code: string): StoryObj => ({
  render: () => createElement(Example),
  parameters: {
    controls: { disable: true },
    docs: { source: { code }, canvas: { sourceState: 'shown' } },
  },
});

/**
 * Parameters that give a control to each of `controlled`, which must all change the story.
 * `hookOptions` are what the story's code must give the hook, to get such a game.
 */
export const controls = (controlled: string[], hookOptions?: string[]): Parameters => ({
  controlled,
  hookOptions,
});

/** Spread into a story to show it in the dark theme. */
export const dark = { globals: { theme: 'dark' } };

/** Stands in a story's args for one of a control's choices, which .storybook/controls.ts lists. */
export const choose = (name: string): never => name as never;

export const fiveMoves = { rules: choose('lizardSpock') };

/** The two props that `History` and every chart take. */
export const roundsOf = ({ players, rounds }: MatchState): ChartProps => ({ players, rounds });

/** Games for the charts' stories. */
export const pictured = {
  empty: roundsOf(stateAfter([])),
  game: roundsOf(longGame(24)),
  friends: roundsOf(
    stateAfter(['rock paper', 'rock paper', 'paper paper', 'scissors paper'], friend),
  ),
  long: roundsOf(longGame(400)),
};

import type { MatchOptions } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import FromParts from '../../../examples/from-parts.js';
import code from '../../../examples/from-parts.tsx?raw';
import { friend, stateAfter } from '../../testing/states.js';
import { controls, dark, example } from '../../testing/story.js';
import { Scoreboard, type ScoreboardProps } from './scoreboard.js';

function after(rounds: string[], options?: MatchOptions): { args: ScoreboardProps } {
  const { players, score, winsNeeded } = stateAfter(rounds, { bestOf: 5, ...options });
  return { args: { players, score, winsNeeded } };
}

const meta = {
  title: 'Components/Scoreboard',
  component: Scoreboard,
  parameters: controls(['seat'], ['bestOf: 5']),
} satisfies Meta<typeof Scoreboard>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The hook and its five parts. Pick a move. */
export const Example: StoryObj = example(FromParts, code);
/** After three rounds of a best of 5. */
export const Ahead: Story = after(['paper rock', 'rock paper', 'paper rock']);
export const Empty: Story = after([]);
export const Behind: Story = after(['rock paper']);
export const Tied: Story = after(['paper rock', 'rock paper']);
export const MatchOver: Story = after(['paper rock', 'rock paper', 'paper rock'], { bestOf: 3 });
export const Endless: Story = after(Array<string>(12).fill('paper rock'), { bestOf: null });
export const TwoPlayers: Story = after(['rock paper'], friend);
export const SameName: Story = after(['rock paper'], { player2: { name: 'Ada' } });
export const SecondSeat: Story = { args: { ...TwoPlayers.args, seat: 'player2' } };
export const Dark: Story = { ...Ahead, ...dark };

import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { friend, scripted, slowSource } from '../../testing/states.js';
import { dark, fiveMoves, rulesControl, seatControl } from '../../testing/story.js';
import { Game } from './game.js';

const meta = {
  title: 'Components/Game',
  component: Game<string>,
  args: { player1: { name: 'Ada' }, bestOf: 3, hotkeys: false, onRound: fn(), onMatchEnd: fn() },
  argTypes: {
    rules: rulesControl,
    bestOf: { control: 'inline-radio', options: [1, 3, 5, null] },
    hotkeys: { control: 'boolean' },
    // It only counts when a game starts, so a control would seem to do nothing.
    seed: { control: false },
    storage: { control: false },
    source: { control: false },
    seat: seatControl,
  },
} satisfies Meta<typeof Game<string>>;
export default meta;

type Story = StoryObj<typeof meta>;

/** A story that opens by picking these moves, against a computer that always plays rock. */
function picking(moves: string[], args?: Story['args']): Story {
  return {
    args: { player2: { strategy: scripted('rock') }, ...args },
    argTypes: { player2: { control: false } },
    parameters: { docs: { story: { autoplay: true } } },
    play: ({ canvas }) => {
      for (const name of moves) canvas.getByRole('button', { name }).click();
    },
  };
}

export const Empty: Story = {};
export const Win: Story = picking(['Paper']);
export const Loss: Story = picking(['Scissors']);
export const Tie: Story = picking(['Rock']);
export const MatchOver: Story = picking(['Paper', 'Scissors', 'Paper']);
export const TwoPlayers: Story = { args: friend };
export const HandOver: Story = picking(['Paper'], friend);
export const FiveMoves: Story = { args: fiveMoves };
export const LongHistory: Story = picking(
  Array<string[]>(15).fill(['Rock', 'Paper', 'Scissors']).flat(),
  { bestOf: null },
);
export const Countdown: Story = { args: { revealDelay: 900 } };
export const YourSeat: Story = { args: { player1: {}, seat: 'player1' } };
export const NoHistory: Story = { args: { history: false } };
export const SlowSource: Story = { args: { source: slowSource() } };
export const RefusedPick: Story = picking(['Rock'], { source: slowSource(new Error('Offline')) });
export const Dark: Story = { ...Win, ...dark };

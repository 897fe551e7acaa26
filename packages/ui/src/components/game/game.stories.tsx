import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import WholeGame from '../../../examples/whole-game.js';
import code from '../../../examples/whole-game.tsx?raw';
import FiveMoveGame from '../../../examples/five-game.js';
import fiveMoveGameCode from '../../../examples/five-game.tsx?raw';
import ShopCard from '../../../examples/shop-card.js';
import shopCardCode from '../../../examples/shop-card.tsx?raw';
import { frozenSource, scripted, stateAfter } from '../../testing/states.js';
import { choose, controls, dark, example, fiveMoves } from '../../testing/story.js';
import { Game } from './game.js';

// There is no control for `seat`: with a seat, a friend would need a second screen.
const OF_THE_MATCH = ['player1', 'rules', 'bestOf', 'revealDelay'];
const OF_THE_SCREEN = ['compact', 'history', 'hotkeys', 'note', 'readOnly'];

const meta = {
  title: 'Components/Game',
  component: Game<string>,
  parameters: controls([...OF_THE_MATCH, 'player2', ...OF_THE_SCREEN]),
  args: {
    player1: choose('Ada'),
    bestOf: 3,
    compact: false,
    hotkeys: false,
    readOnly: false,
    onRound: fn(),
    onMatchEnd: fn(),
  },
} satisfies Meta<typeof Game<string>>;
export default meta;

type Story = StoryObj<typeof meta>;

/** A story that opens by picking these moves, against a computer that always plays rock. */
function picking(moves: string[], args?: Story['args']): Story {
  return {
    args: { player2: { strategy: scripted('rock') }, ...args },
    play: ({ canvas }) => {
      for (const name of moves) canvas.getByRole('button', { name }).click();
    },
  };
}

const friend = { player2: choose('friend') };

/** A whole game against the computer. */
export const Example: StoryObj = example(WholeGame, code);
/** The controls below change this game and its code. */
export const Empty: Story = {
  args: { player2: choose('random'), rules: choose('classic'), revealDelay: 0 },
};
export const Win: Story = picking(['Paper']);
export const Loss: Story = picking(['Scissors']);
export const Tie: Story = picking(['Rock']);
export const MatchOver: Story = picking(['Paper', 'Scissors', 'Paper']);
export const LearningOpponent: Story = { args: { player2: choose('learning') } };
/** Two friends pass one device between them. */
export const TwoPlayers: Story = { args: friend };
export const HandOver: Story = picking(['Paper'], friend);
export const FiveMoves: Story = { args: fiveMoves };
/** With `lizardSpock` as the rules. */
export const FiveMovesExample: StoryObj = example(FiveMoveGame, fiveMoveGameCode);
export const LongHistory: Story = picking(
  Array<string[]>(15).fill(['Rock', 'Paper', 'Scissors']).flat(),
  { bestOf: null },
);
export const Countdown: Story = { args: { revealDelay: 900 } };
export const YourSeat: Story = {
  args: { player1: choose('unnamed'), seat: 'player1' },
  parameters: controls([...OF_THE_MATCH, ...OF_THE_SCREEN]),
};

const level = stateAfter<string>(['rock paper', 'paper rock'], {
  player2: { name: 'Grace' },
  bestOf: 3,
});

export const Watching: Story = {
  args: { source: frozenSource(level), readOnly: true },
  parameters: controls(['history', 'note', 'readOnly']),
};
export const Closed: Story = {
  args: {
    source: frozenSource({
      ...level,
      winner: 'player1',
      closed: { reason: 'left', by: 'player2' },
    }),
    seat: 'player1',
  },
  parameters: controls(['history', 'note', 'readOnly']),
};
export const NoHistory: Story = { args: { history: false } };
/** `compact` fits a small card, here 320 px wide. */
export const Compact: Story = { args: { compact: true, style: { maxWidth: 320 } } };
/** A shop's card, with the shop's own buttons. */
export const YourOwnButtons: StoryObj = example(ShopCard, shopCardCode);
export const Dark: Story = { ...Win, ...dark };

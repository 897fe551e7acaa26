import { useRockPaperScissors, type GameOptions } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import OwnBoard from '../../../examples/own-board.js';
import code from '../../../examples/own-board.tsx?raw';
import { choose, controls, dark, example, fiveMoves } from '../../testing/story.js';
import { Board, type BoardProps } from './board.js';

/** The board's own props, and the options of the hook behind it. */
type Args = BoardProps<string> & Pick<GameOptions<string>, 'player2' | 'rules' | 'bestOf'>;

const hookOption = (summary: string, description: string): object => ({
  description,
  table: { category: 'The hook', type: { summary } },
});

const meta: Meta<Args> = {
  title: 'Components/Board',
  component: Board,
  parameters: controls(['player2', 'rules', 'bestOf', 'compact', 'hotkeys', 'note', 'readOnly']),
  args: { compact: false, hotkeys: true, readOnly: false, bestOf: 3 },
  argTypes: {
    player2: hookOption('{ name?: string; strategy?: Strategy }', 'A computer, or a friend.'),
    rules: hookOption('Rules<M>', 'What beats what.'),
    bestOf: hookOption('number | null', 'The length of a match.'),
  },
  render: function Playing({ player2, rules, bestOf, ...props }) {
    return <Board {...props} game={useRockPaperScissors({ player2, rules, bestOf })} />;
  },
};
export default meta;

type Story = StoryObj<Args>;

/** The hook holds the game, and the board draws it. */
export const Example: StoryObj = example(OwnBoard, code);
/** The controls below change the board's props and the hook's options. */
export const AgainstTheComputer: Story = {
  args: { player2: choose('random'), rules: choose('classic') },
};
/** Two friends pass one device between them. */
export const TwoPlayers: Story = { args: { player2: choose('friend') } };
/** With `lizardSpock` as the rules. */
export const FiveMoves: Story = { args: fiveMoves };
export const WithANote: Story = { args: { note: 'First to 2 takes it.' } };
export const Dark: Story = { ...dark };

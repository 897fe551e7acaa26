import { useRockPaperScissors, type GameOptions } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import OwnBoard from '../../../examples/own-board.js';
import code from '../../../examples/own-board.tsx?raw';
import FiveMoveBoard from '../../../examples/five-board.js';
import fiveMoveBoardCode from '../../../examples/five-board.tsx?raw';
import { choose, controls, dark, example, fiveMoves } from '../../testing/story.js';
import { Board, type BoardProps } from './board.js';

/** The board's own props, and the options of the hook behind it. */
type Args = BoardProps<string> & Pick<GameOptions<string>, 'player2' | 'rules' | 'bestOf'>;

const hookOption = { table: { category: 'The hook' } };

const meta: Meta<Args> = {
  title: 'Components/Board',
  component: Board,
  parameters: controls(
    ['player2', 'rules', 'bestOf', 'hotkeys', 'note', 'readOnly'],
    ['game={game}'],
  ),
  args: { hotkeys: true, readOnly: false, bestOf: 3 },
  argTypes: {
    player2: hookOption,
    rules: hookOption,
    bestOf: hookOption,
  },
  render: function Playing({ player2, rules, bestOf, ...props }) {
    return <Board {...props} game={useRockPaperScissors({ player2, rules, bestOf })} />;
  },
};
export default meta;

type Story = StoryObj<Args>;

export const Example: StoryObj = example(OwnBoard, code);
export const AgainstTheComputer: Story = {
  args: { player2: choose('random'), rules: choose('classic') },
};
export const TwoPlayers: Story = { args: { player2: choose('friend') } };
export const FiveMoves: Story = { args: fiveMoves };
export const FiveMovesExample: StoryObj = example(FiveMoveBoard, fiveMoveBoardCode);
export const WithANote: Story = { args: { note: 'First to 2 takes it.' } };
export const Dark: Story = { ...dark };

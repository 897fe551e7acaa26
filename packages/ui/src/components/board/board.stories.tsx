import { lizardSpock, useRockPaperScissors, type GameOptions } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { friend } from '../../testing/states.js';
import { dark } from '../../testing/story.js';
import { Board, type BoardProps } from './board.js';

type Args = Omit<BoardProps<string>, 'game'>;

const playing = (options?: GameOptions<string>) =>
  function Playing(args: Args): ReactElement {
    return <Board {...args} game={useRockPaperScissors({ bestOf: 3, ...options })} />;
  };

const meta: Meta<BoardProps<string>> = {
  title: 'Components/Board',
  component: Board,
  args: { hotkeys: true },
  argTypes: { game: { control: false }, hotkeys: { control: 'boolean' } },
  render: playing(),
};
export default meta;

type Story = StoryObj<Args>;

export const AgainstTheComputer: Story = {};
export const TwoPlayers: Story = { render: playing(friend) };
export const FiveMoves: Story = { render: playing({ rules: lizardSpock }) };
export const Dark: Story = { ...dark };

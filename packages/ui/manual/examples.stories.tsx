import type { Meta, StoryObj } from '@storybook/react-vite';
import { ArabicGame } from './examples/arabic.js';
import { ElementsGame } from './examples/elements.js';
import { HomeRowGame } from './examples/home-row.js';
import { LearningGame } from './examples/learning.js';
import { OwnLayout } from './examples/own-layout.js';
import { SpanishGame } from './examples/spanish.js';
import { ThemedGame } from './examples/themed.js';
import { TwoScreens } from './examples/two-screens.js';
import { CouponGame } from './examples/coupon.js';

export default { title: 'Manual/Examples', tags: ['!autodocs'] } satisfies Meta;

export const YourOwnLayout: StoryObj = { render: () => <OwnLayout /> };
export const LearningOpponent: StoryObj = { render: () => <LearningGame /> };
export const AnotherTheme: StoryObj = { render: () => <ThemedGame /> };
export const Spanish: StoryObj = { render: () => <SpanishGame /> };
export const Arabic: StoryObj = { render: () => <ArabicGame /> };
export const CustomRules: StoryObj = { render: () => <ElementsGame /> };
export const RemappedKeys: StoryObj = { render: () => <HomeRowGame /> };
export const TwoSeats: StoryObj = { render: () => <TwoScreens /> };
export const YourOwnEnding: StoryObj = { render: () => <CouponGame /> };

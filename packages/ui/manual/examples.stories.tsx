import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { ArabicGame } from './examples/arabic.js';
import arabicGameCode from './examples/arabic.tsx?raw';
import { CouponGame } from './examples/coupon.js';
import couponGameCode from './examples/coupon.tsx?raw';
import { ElementsGame } from './examples/elements.js';
import elementsGameCode from './examples/elements.tsx?raw';
import { HomeRowGame } from './examples/home-row.js';
import homeRowGameCode from './examples/home-row.tsx?raw';
import { LearningGame } from './examples/learning.js';
import learningGameCode from './examples/learning.tsx?raw';
import { OwnLayout } from './examples/own-layout.js';
import ownLayoutCode from './examples/own-layout.tsx?raw';
import { SlowBackend } from './examples/slow-backend.js';
import slowBackendCode from './examples/slow-backend.tsx?raw';
import { SpanishGame } from './examples/spanish.js';
import spanishGameCode from './examples/spanish.tsx?raw';
import { ThemedGame } from './examples/themed.js';
import themedGameCode from './examples/themed.tsx?raw';
import { TwoScreens } from './examples/two-screens.js';
import twoScreensCode from './examples/two-screens.tsx?raw';

export default { title: 'Manual/Examples', tags: ['!autodocs'] } satisfies Meta;

const example = (Example: ComponentType, code: string): StoryObj => ({
  render: () => <Example />,
  parameters: { docs: { source: { code } } },
});

export const YourOwnLayout: StoryObj = example(OwnLayout, ownLayoutCode);
export const LearningOpponent: StoryObj = example(LearningGame, learningGameCode);
export const AnotherTheme: StoryObj = example(ThemedGame, themedGameCode);
export const Spanish: StoryObj = example(SpanishGame, spanishGameCode);
export const Arabic: StoryObj = example(ArabicGame, arabicGameCode);
export const CustomRules: StoryObj = example(ElementsGame, elementsGameCode);
export const RemappedKeys: StoryObj = example(HomeRowGame, homeRowGameCode);
export const TwoSeats: StoryObj = example(TwoScreens, twoScreensCode);
export const YourOwnEnding: StoryObj = example(CouponGame, couponGameCode);
export const SlowSource: StoryObj = example(SlowBackend, slowBackendCode);

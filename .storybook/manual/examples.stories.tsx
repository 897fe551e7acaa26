import type { Meta, StoryObj } from '@storybook/react-vite';
import { example } from '../../packages/ui/src/testing/story.js';
import ArabicGame from '../../packages/ui/examples/arabic.js';
import arabicGameCode from '../../packages/ui/examples/arabic.tsx?raw';
import ElementsGame from '../../packages/ui/examples/elements.js';
import elementsGameCode from '../../packages/ui/examples/elements.tsx?raw';
import FromParts from '../../packages/ui/examples/from-parts.js';
import fromPartsCode from '../../packages/ui/examples/from-parts.tsx?raw';
import HomeRowGame from '../../packages/ui/examples/home-row.js';
import homeRowGameCode from '../../packages/ui/examples/home-row.tsx?raw';
import PlainButtons from '../../packages/ui/examples/plain-buttons.js';
import plainButtonsCode from '../../packages/ui/examples/plain-buttons.tsx?raw';
import ReadGame from '../../packages/ui/examples/reading.js';
import readGameCode from '../../packages/ui/examples/reading.tsx?raw';
import SavedGame from '../../packages/ui/examples/saved.js';
import savedGameCode from '../../packages/ui/examples/saved.tsx?raw';
import SlowBackend from '../../packages/ui/examples/slow-backend.js';
import slowBackendCode from '../../packages/ui/examples/slow-backend.tsx?raw';
import SpanishGame from '../../packages/ui/examples/spanish.js';
import spanishGameCode from '../../packages/ui/examples/spanish.tsx?raw';
import ThemedGame from '../../packages/ui/examples/themed.js';
import themedGameCode from '../../packages/ui/examples/themed.tsx?raw';
import TwoScreens from '../../packages/ui/examples/two-screens.js';
import twoScreensCode from '../../packages/ui/examples/two-screens.tsx?raw';

// `!dev` keeps these out of the sidebar and of search, which then lead to the pages that show them.
export default { title: 'Manual/Examples', tags: ['!autodocs', '!dev'] } satisfies Meta;

export const YourOwnLayout: StoryObj = example(FromParts, fromPartsCode);
export const AnotherTheme: StoryObj = example(ThemedGame, themedGameCode);
export const Spanish: StoryObj = example(SpanishGame, spanishGameCode);
export const Arabic: StoryObj = example(ArabicGame, arabicGameCode);
export const CustomRules: StoryObj = example(ElementsGame, elementsGameCode);
export const RemappedKeys: StoryObj = example(HomeRowGame, homeRowGameCode);
export const TwoSeats: StoryObj = example(TwoScreens, twoScreensCode);
export const SlowSource: StoryObj = example(SlowBackend, slowBackendCode);
export const TheHookAlone: StoryObj = example(PlainButtons, plainButtonsCode);
export const Saved: StoryObj = example(SavedGame, savedGameCode);
export const ForecastAndReading: StoryObj = example(ReadGame, readGameCode);

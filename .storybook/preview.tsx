import '@roshambo/ui/styles.css';
import type { Preview } from '@storybook/react-vite';
import { themes } from 'storybook/theming';
import { ComponentPage } from './component-page.tsx';
import { onlyValidControls } from './controls.ts';
import './preview.css';

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    theme: {
      description: "The host page's color-scheme",
      toolbar: { icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true },
    },
  },
  argTypesEnhancers: [onlyValidControls],
  // The normal theme is the system's, light or dark.
  initialGlobals: { theme: themes.normal.base },
  parameters: {
    layout: 'fullscreen',
    docs: {
      theme: themes.normal,
      page: ComponentPage,
      // Storybook would print a story's args, which no app would write. Only an `example` has code.
      canvas: { sourceState: 'none' },
      source: { type: 'code', language: 'tsx' },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Components',
          [
            'Game',
            'OnlineGame',
            'Board',
            'Scoreboard',
            'RoundResult',
            'MoveButtons',
            'RematchButton',
            'History',
          ],
          'Manual',
          [
            'Start here',
            [
              'Install',
              'Components: the hook and five parts',
              'The useRockPaperScissors hook',
              'Two players, seats and the countdown',
              'Keyboard, hotkeys and screen readers',
            ],
            'Make it yours',
            [
              'A small card (compact)',
              'Your own buttons, hands and scoreboard',
              'Theming: CSS, colours and dark mode',
              'Translation and languages (i18n)',
              'Custom rules: Lizard Spock and your own moves',
              'Saves and localStorage',
              'The learning opponent (AI)',
              'Writing a strategy for the computer',
              'Testing with Jest or Vitest',
            ],
            'Online',
            [
              'Online play (multiplayer) in Next.js',
              'Online play in Vite, with Express',
              'Serverless hosts (Vercel)',
              'useRoom, OnlineBoard and OnlineGame',
              'Your own users: sign-in and rooms',
              'Results (onResult), leaving and the clock',
              'A prize or coupon for beating the computer',
              'A challenge in a chat channel',
              'A knockout tournament',
            ],
            'Servers and stores',
            [
              'Running a server: proxies, CORS and limits',
              'SQLite, and its backups',
              'Postgres and PgBouncer',
              'Redis, and its backups',
              'Writing your own store',
              'Your own backend',
            ],
            'Reference',
            [
              'API: Match and its state',
              'useGameSource and GameSource',
              'Errors and their codes',
              'The HTTP protocol',
              'Messages',
              'Changelog',
            ],
          ],
        ],
      },
    },
  },
  decorators: [
    (Story, { globals }) => (
      <div className="host-page" style={{ colorScheme: globals.theme }}>
        <Story />
      </div>
    ),
  ],
};

export default preview;

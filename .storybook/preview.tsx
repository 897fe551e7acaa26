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
        // Search reads only titles, so some have in brackets the words that people look for.
        order: [
          'Manual',
          [
            'Introduction',
            'Install',
            'Terms',
            'Components and keyboard',
            'The useRockPaperScissors hook, seats and countdown',
            'In a small card (compact)',
            'Your own buttons, score and hands (design systems)',
            'Theming (CSS)',
            'Translation and languages (i18n)',
            'Messages',
            'Custom rules',
            'Saves and storage',
            'The learning opponent and strategies',
            'Your own backend',
            'Online play (multiplayer, Next.js)',
            'Serverless hosts (Vercel, Postgres)',
            'A prize',
            'Hosting matches',
            'Running a server',
            'Stores',
            'Protocol',
            'Testing an app with a game in it',
            'API',
          ],
          'Components',
          ['Game'],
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

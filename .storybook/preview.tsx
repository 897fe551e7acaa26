import '@roshambo/ui/styles.css';
import type { Preview } from '@storybook/react-vite';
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
  initialGlobals: { theme: 'light' },
  parameters: {
    layout: 'fullscreen',
    docs: {
      page: ComponentPage,
      // Storybook would print a story's args, which no app would write. Only an `example` has code.
      canvas: { sourceState: 'none' },
      source: { type: 'code', language: 'tsx' },
    },
    options: {
      storySort: {
        order: [
          'Manual',
          [
            'Introduction',
            'Install',
            'Terms',
            'Components and keyboard',
            'The useRockPaperScissors hook, seats and countdown',
            'Theming',
            'Translation and languages',
            'Messages',
            'Custom rules',
            'Saves and storage',
            'The learning opponent and strategies',
            'Your own backend',
            'Online play',
            'Hosting matches',
            'Running a server',
            'Stores',
            'Protocol and stored rooms',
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

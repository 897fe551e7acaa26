import '@roshambo/ui/styles.css';
import type { Preview, StoryContext } from '@storybook/react-vite';
import { emitTransformCode, useEffect } from 'storybook/preview-api';
import { appCode } from './app-code.ts';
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
      source: {
        type: 'code',
        language: 'tsx',
        transform: (_: string, { title, args, parameters }: StoryContext) =>
          parameters.docs.source.code ?? appCode(title.replace('Components/', ''), args),
      },
    },
    options: {
      storySort: {
        order: [
          'Manual',
          [
            'Introduction',
            'The hook',
            'Seats and countdown',
            'Theming',
            'Translation',
            'Messages',
            'Custom rules',
            'Keyboard',
            'Saving',
            'Writing a strategy',
            'The learning opponent',
            'Your own backend',
            'Online play',
            'Running a server',
            'Testing',
            'API',
          ],
          'Components',
          ['Game'],
        ],
      },
    },
  },
  decorators: [
    function KeepCodeCurrent(Story, context) {
      // Storybook works out the code again only when it hears of new code.
      useEffect(() => void emitTransformCode('', context));
      return <Story />;
    },
    (Story, { globals }) => (
      <div className="host-page" style={{ colorScheme: globals.theme }}>
        <Story />
      </div>
    ),
  ],
};

export default preview;

import '@roshambo/ui/styles.css';
import type { Preview } from '@storybook/react-vite';
import './preview.css';

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    theme: {
      description: "The host page's color-scheme",
      toolbar: { icon: 'mirror', items: ['light', 'dark'], dynamicTitle: true },
    },
  },
  initialGlobals: { theme: 'light' },
  parameters: {
    layout: 'fullscreen',
    options: {
      storySort: {
        order: [
          'Manual',
          [
            'Introduction',
            'Seats and countdown',
            'Theming',
            'Translation',
            'Custom rules',
            'Keyboard',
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

import { addons } from 'storybook/manager-api';
import { create, themes } from 'storybook/theming';

addons.setConfig({
  // The game's own keys are letters and digits, and Storybook's would take the focus from it.
  enableShortcuts: false,
  theme: create({
    base: themes.normal.base,
    brandTitle: '← Roshambo: play the demo',
    // The built Storybook is inside the demo. Otherwise the demo is where `npm start` serves it.
    brandUrl: location.port === '6006' ? 'http://localhost:5173/' : '../',
    brandTarget: '_self',
  }),
});

// Storybook ends each page's title with its own name, and has no setting for that.
const title = document.querySelector('title') as HTMLTitleElement;
new MutationObserver(() => {
  if (document.title.endsWith('Storybook'))
    document.title = document.title.replace(/Storybook$/, 'Roshambo');
}).observe(title, { childList: true });

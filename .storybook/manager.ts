import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  // The game's own keys are letters and digits, and Storybook's would take the focus from it.
  enableShortcuts: false,
  theme: create({
    base: 'light',
    brandTitle: '← Roshambo: play the demo',
    // The built Storybook is inside the demo. Otherwise the demo is where `npm start` serves it.
    brandUrl: location.port === '6006' ? 'http://localhost:5173/' : '../',
    brandTarget: '_self',
  }),
});

/** Pages that a release had, and the section that each has become. */
const MERGED = new Map([
  ['/docs/manual-writing-a-strategy--docs', ['the-learning-opponent', '#writing-a-strategy']],
  ['/docs/manual-seats-and-countdown--docs', ['the-hook', '#whose-screen-it-is']],
  ['/docs/manual-keyboard--docs', ['components', '#keyboard']],
]);

const address = new URL(location.href);
const [page, section] = MERGED.get(`${address.searchParams.get('path')}`) ?? [];
if (page) {
  // Each heading kept its anchor, but for this one.
  const isWholePage = ['', '#seats-and-countdown'].includes(address.hash);
  const anchor = isWholePage ? section : address.hash;
  history.replaceState(null, '', `?path=/docs/manual-${page}--docs${anchor}`);
}

// Storybook ends each page's title with its own name, and has no setting for that.
const title = document.querySelector('title') as HTMLTitleElement;
new MutationObserver(() => {
  if (document.title.endsWith('Storybook'))
    document.title = document.title.replace(/Storybook$/, 'Roshambo');
}).observe(title, { childList: true });

// Storybook records a link to a heading on another page twice, so that one Back would do nothing.
const pushState = history.pushState.bind(history);
history.pushState = (state, unused, url) => {
  const isHere = new URL(url ?? '', location.href).href === location.href;
  if (isHere) history.replaceState(state, unused, url);
  else pushState(state, unused, url);
};

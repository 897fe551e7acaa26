// Moves between stories as the sidebar does, since loading Storybook costs more than checking one.
import { readFileSync } from 'node:fs';

export const entries = Object.values(
  JSON.parse(readFileSync('apps/demo/dist/storybook/index.json', 'utf8')).entries,
);

/** Opens the frame that stories are drawn in, from the Storybook at `url`. */
export async function openPreview(page, url) {
  await page.goto(`${url}iframe.html?id=manual-errors--docs&globals=a11y.manual:!true`);
  await page.locator('#storybook-docs h1').waitFor();
}

/** Draws a story, or a page of docs, and returns the element that holds it. */
export async function showStory(page, id) {
  const viewMode = id.endsWith('--docs') ? 'docs' : 'story';
  await page.evaluate(
    ([storyId, viewMode]) =>
      new Promise((resolve) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        channel.once(viewMode === 'docs' ? 'docsRendered' : 'storyFinished', resolve);
        channel.once('storyUnchanged', resolve);
        channel.emit('setCurrentStory', { storyId, viewMode });
      }),
    [id, viewMode],
  );
  // Storybook reloads the frame if it is made to leave a story that is still loading or playing.
  await page.waitForFunction(
    () =>
      !document.querySelector('#storybook-docs .docs-story:not(:has(.host-page))') &&
      window.__STORYBOOK_PREVIEW__.storyRenders.every(({ phase }) => phase === 'finished'),
  );
  return page.locator(viewMode === 'docs' ? '#storybook-docs' : '#storybook-root > .host-page');
}

/** Waits for a block of code that has `text`, and reads it. Storybook draws each one empty at first. */
export const codeWith = (within, text) =>
  within.locator('pre.prismjs', { hasText: text }).first().textContent();

/** Every story, with the code that it shows, its args, and the props that have a control. */
export async function loadStories(page, url) {
  await openPreview(page, url);
  return page.evaluate(async () =>
    Object.values(await window.__STORYBOOK_PREVIEW__.extract()).map(
      ({ id, args, argTypes, parameters }) => ({
        id,
        code: parameters.docs.source.code,
        args: { seat: args.seat, player2: args.player2 },
        controls: parameters.controls?.disable
          ? []
          : Object.keys(argTypes).filter(
              (name) => argTypes[name].control && !argTypes[name].control.disable,
            ),
      }),
    ),
  );
}

/** Storybook's own interface warns of its own deprecations. */
export function forgiveStorybook(problems) {
  problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes('/sb-manager/')));
}

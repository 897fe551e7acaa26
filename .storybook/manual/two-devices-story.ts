import type { StoryObj } from '@storybook/react-vite';
import { serverInMemory } from '../../packages/online/src/testing/memory.js';
import { example } from '../../packages/ui/src/testing/story.js';
import TwoDevices from '../../packages/online/examples/two-devices.js';
import code from '../../packages/online/examples/two-devices.tsx?raw';

const [server] = serverInMemory();

/** Both seats of an online game. While it shows, the real server answers `/api/game` in the page. */
export const twoDevicesStory: StoryObj = {
  ...example(TwoDevices, code),
  beforeEach() {
    const { fetch } = globalThis;
    globalThis.fetch = (url, init) =>
      `${url}`.startsWith('/api/game') ? server.fetch(new Request(url, init)) : fetch(url, init);
    return () => void (globalThis.fetch = fetch);
  },
};

import { expect, test } from 'vitest';
import { ALL_SETUPS, describeSetup, openingSetup } from './setup.js';

test.each([...'.,;:!?)]>"\'*_~-/…”。', ').', '%22', '%20', ''])('a link may end in %s', (end) => {
  expect(ALL_SETUPS).toHaveLength(24);
  for (const setup of ALL_SETUPS) {
    const link = Object.entries(setup).map(([setting, value]) => `${setting}=${value}${end}`);
    expect(openingSetup(`?${link.join('&')}`, '')).toEqual(setup);
  }
});

test.each([
  ['?bestOf=30.', '', 'Learning · Best of 5 · Classic'],
  ['', '', 'Learning · Best of 5 · Classic'],
  ['?utm_source=x', 'opponent=friend', 'Friend · Best of 5 · Classic'],
  ['?bestOf=endless', 'opponent=friend', 'Learning · Endless · Classic'],
  ['?opponent=constructor&bestOf=2&rules=lizard-spock', '', 'Learning · Best of 5 · Lizard Spock'],
  ['?rules=%', '{', 'Learning · Best of 5 · Classic'],
])('the link %j and the stored %j open %s', (link, stored, expected) => {
  expect(describeSetup(openingSetup(link, stored))).toBe(expected);
});

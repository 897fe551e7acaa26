import { expect, test } from 'vitest';
import { pictureAddress } from './link-preview.ts';

test.each([
  [undefined, './preview.png'],
  ['https://example.com', 'https://example.com/preview.png'],
  ['https://example.com/play', 'https://example.com/play/preview.png'],
  ['https://example.com/play/?bestOf=3', 'https://example.com/play/preview.png'],
])('the site %s has its picture at %s', (site, expected) => {
  expect(pictureAddress(site)).toBe(expected);
});

test.each(['example.com', 'localhost:3000', 'https://'])('%s is refused by name', (site) => {
  expect(() => pictureAddress(site)).toThrow(/^SITE_URL must be/);
});

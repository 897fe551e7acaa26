/** What docs/install.md writes for the site's address, and its note on that. */
const STAND_IN = 'https://example.com/roshambo/';
const NOTE = /^> Put the site's address.*$/m;

/** Fills in the address of the site that this Storybook is in. The dev server is in none. */
export const withSiteAddress = (text: string): string =>
  import.meta.env.DEV
    ? text
    : text.replace(NOTE, '').replaceAll(STAND_IN, () => new URL('..', location.href).href);

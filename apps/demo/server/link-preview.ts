import type { Plugin } from 'vite';

const PICTURE = 'preview.png';

/** The picture's address: in full if the site's own is known, since some readers need that. */
export function pictureAddress(site: string | undefined): string {
  if (!site) return `./${PICTURE}`;
  if (!/^https?:\/\//i.test(site) || !URL.canParse(site))
    throw new Error(
      `SITE_URL must be an address such as https://example.com/play/, not "${site}".`,
    );
  const { origin, pathname } = new URL(site);
  return `${origin}${pathname.replace(/\/?$/, '/')}${PICTURE}`;
}

/** Names the picture that a chat shows for a link to the site. */
export const linkPreview: Plugin = {
  name: 'link-preview',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { property: 'og:image', content: pictureAddress(process.env.SITE_URL) },
      injectTo: 'head',
    },
  ],
};

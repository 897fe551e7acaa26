/** Code comes first, so that `moves[0](…)` in an example is not taken for a link. */
const CODE_OR_LINK = /```.*?```|`[^`]*`|\[((?:`[^`]*`|[^[\]`])+)\]\(([^)]+)\)/gs;

/** Markdown, with each of its links replaced by what `replace` returns. */
export const replaceLinks = (
  markdown: string,
  replace: (label: string, target: string) => string,
): string =>
  markdown.replace(CODE_OR_LINK, (code, label?: string, target?: string) =>
    label && target ? replace(label, target) : code,
  );

/** What cannot hold a link comes first: a block of code, a heading and a link. */
const NAME_IN_CODE = /```.*?```|^#[^\n]*|\[(?:`[^`]*`|[^[\]`])+\]\([^)]+\)|`([^`]*)`/gms;

/** Markdown, with a link round each piece of inline code that `addressOf` has an address for. */
export const linkNames = (
  markdown: string,
  addressOf: (name: string) => string | undefined,
): string =>
  markdown.replace(NAME_IN_CODE, (text, name?: string) => {
    const address = name && addressOf(name);
    return address ? `[${text}](${address})` : text;
  });

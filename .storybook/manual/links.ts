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

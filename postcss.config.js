/**
 * Gives every selector in @roshambo/ui the specificity of two element names. That outranks a
 * reset's `button { … }` and yields to any class of the host's, whichever sheet loads first.
 * `:not(rps rps)` matches every element, and is there only for its weight.
 *
 * @type {import('postcss').Plugin}
 */
const evenSpecificity = {
  postcssPlugin: 'even-specificity',
  OnceExit(root) {
    root.walkRules((rule) => {
      const ours = /packages[\\/]ui[\\/]src/.test(rule.source?.input.file ?? '');
      if (ours && rule.parent?.name !== 'keyframes') {
        // A pseudo-element cannot stand inside :where().
        const [element, pseudo = ''] = rule.selector.split(/(?=::)/);
        rule.selector = `:where(${element}):not(rps rps)${pseudo}`;
      }
    });
  },
};

export default { plugins: [evenSpecificity] };

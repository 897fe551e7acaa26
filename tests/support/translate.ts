/** Does what a browser's translator does: each text node gives way to a `<font>` with its text. */
export function translate(root: Element = document.body): void {
  for (const element of [root, ...root.querySelectorAll('*:not(font, script, style)')]) {
    for (const node of [...element.childNodes]) {
      if (node.nodeType !== Node.TEXT_NODE) continue;
      const font = document.createElement('font');
      font.textContent = node.textContent;
      node.replaceWith(font);
    }
  }
}

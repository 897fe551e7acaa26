/** Tells a page where its game server is. Without this tag, it offers no invitation. */
export function withServerTag(html: string, server: string): string {
  const tag = `<meta name="roshambo-server" content="${encodeURI(server)}" />`;
  return html.replace('<head>', () => `<head>${tag}`);
}

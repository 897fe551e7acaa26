/** Where the game server is, or nothing on a static host. */
export const gameServer: string | undefined = document.querySelector<HTMLMetaElement>(
  'meta[name=roshambo-server]',
)?.content;

export const roomQuery = (room: string): string => `?${new URLSearchParams({ room })}`;

import { registerSW } from 'virtual:pwa-register';

/** Makes the site work offline, and reloads it when a new release has been fetched. */
export function stayCurrent(): void {
  registerSW({
    onRegisteredSW(_, registration) {
      // An installed app can stay open for weeks, so it also checks whenever it is returned to.
      document.addEventListener('visibilitychange', () => {
        // Offline the check fails, and the next one will do.
        if (!document.hidden) registration?.update().catch(() => {});
      });
    },
  });
}

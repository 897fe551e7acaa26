import { wouldReloadLosePlay } from '../saves/games.js';

/** How long the player must have left the page alone before it reloads under them. */
const IDLE_MS = 5000;

/** A new release removes this one's files, so this fetches code while the old worker still has it. */
export function fetchBeforeRelease(fetchCode: () => Promise<unknown>): void {
  void navigator.serviceWorker?.ready.then((worker) =>
    worker.addEventListener('updatefound', () => fetchCode().catch(() => {})),
  );
}

/** Makes the site work offline, and moves to a new release once that costs the player nothing. */
export function stayCurrent(): void {
  // Only a secure page has service workers.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers || import.meta.env.DEV) return;

  let lastInput = -Infinity;
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, ({ timeStamp }) => (lastInput = timeStamp));
  }

  function reloadWhenHarmless(): void {
    const isBusy = performance.now() - lastInput < IDLE_MS || document.querySelector('dialog');
    if (isBusy || wouldReloadLosePlay()) setTimeout(reloadWhenHarmless, 1000);
    else location.reload();
  }

  let hadWorker = !!workers.controller;
  workers.addEventListener('controllerchange', () => {
    if (hadWorker) reloadWhenHarmless();
    hadWorker = true;
  });

  // If a check or a download fails, the next one starts from scratch.
  const check = (): void =>
    void workers
      .register('./sw.js')
      .then((registration) => registration.update())
      .catch(() => {});
  check();
  // An installed app can stay open for weeks, so it also checks whenever it is returned to.
  document.addEventListener('visibilitychange', () => document.hidden || check());
}

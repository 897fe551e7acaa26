import { useEffect, useRef } from 'react';

/** Puts the news in the tab's title, if it comes while the tab is hidden. `id` tells news apart. */
export function useHiddenTitle(news: string, id: unknown): void {
  const seen = useRef(id);
  useEffect(() => {
    const isNew = seen.current !== id;
    seen.current = id;
    if (!news || !isNew || !document.hidden) return;
    const { title } = document;
    const restore = (): void => void (document.title = title);
    document.title = `${news} · Roshambo`;
    document.addEventListener('visibilitychange', restore);
    return () => {
      document.removeEventListener('visibilitychange', restore);
      restore();
    };
  }, [news, id]);
}

import { useEffect, useRef } from 'react';
import type { News } from '../../data/news.js';

/** Puts the news in the tab's title, if it comes while the tab is hidden. */
export function useHiddenTitle(news: News | null): void {
  const { id, text } = news ?? {};
  const seen = useRef(id);
  useEffect(() => {
    const { title } = document;
    function update(): void {
      if (!document.hidden) seen.current = id;
      document.title = text && id !== seen.current ? `${text} · Roshambo` : title;
    }
    update();
    document.addEventListener('visibilitychange', update);
    return () => {
      document.removeEventListener('visibilitychange', update);
      document.title = title;
    };
  }, [id, text]);
}

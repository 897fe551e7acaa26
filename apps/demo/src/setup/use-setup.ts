import { useEffect, useState } from 'react';
import { usePreference } from '../shell/use-preference.js';
import { openingSetup, type Setup } from './setup.js';

const toQuery = (setup: Setup): string => new URLSearchParams(setup).toString();

/** This tab's setup, kept in the address for links and in storage for the next visit. */
export function useSetup(): [Setup, (setup: Setup) => void] {
  const [stored, setStored] = usePreference('setup');
  const [setup, setSetup] = useState(() => openingSetup(location.search, stored));
  useEffect(() => history.replaceState(null, '', `?${toQuery(setup)}`), [setup]);
  return [
    setup,
    (next) => {
      setSetup(next);
      setStored(toQuery(next));
    },
  ];
}

'use client';

import { createContext, type Context, type ReactNode } from 'react';

interface Extras {
  /** Stands under the names, and takes no room. */
  presence?: ReactNode;
  /** The game was over for good before it was shown, so its moves are left out. */
  isRecord?: boolean;
}

/** What an online room tells its `Board`, beyond the public props. */
export const BoardExtras: Context<Extras> = /* @__PURE__ */ createContext<Extras>({});

import type { CompleteMessages as CompleteUiMessages } from '@roshambo/ui';
import type { LaterOnlineMessages, OnlineMessages } from '../react/online-messages.js';

/** A whole language, for online games too. A missing key does not compile, unless it was added after 1.2. */
export interface CompleteMessages
  extends
    CompleteUiMessages,
    Required<Omit<OnlineMessages, keyof LaterOnlineMessages>>,
    LaterOnlineMessages {}

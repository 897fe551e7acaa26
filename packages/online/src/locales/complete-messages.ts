import type { CompleteMessages as CompleteUiMessages } from '@roshambo/ui';
import type { OnlineMessages } from '../react/online-messages.js';

/** A whole language, for online games too. A missing word does not compile, unless it is optional. */
export interface CompleteMessages extends CompleteUiMessages, OnlineMessages {}

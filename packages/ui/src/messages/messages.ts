import type { ChartMessages } from './chart-messages.js';
import type { ForecastMessages } from './forecast-messages.js';
import type { GameMessages } from './game-messages.js';

/** Every word that the components show or announce. Give only those that you want replaced. */
export type Messages = Partial<GameMessages & ForecastMessages & ChartMessages>;

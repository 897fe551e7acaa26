export { Board, type BoardProps } from './board/board.js';
export { Game, type GameProps } from './game/game.js';
export { History, type HistoryProps } from './history/history.js';
export type { HotkeyOptions } from './hotkeys/use-hotkeys.js';
export type { Messages } from './messages/messages.js';
export { MoveButtons, type MoveButtonsProps } from './move-buttons/move-buttons.js';
export { RoundForecast, type RoundForecastProps } from './round-forecast/round-forecast.js';
export { RoundResult, type RoundResultProps } from './round-result/round-result.js';
export { Scoreboard, type ScoreboardProps } from './scoreboard/scoreboard.js';

export { Board, type BoardProps } from './components/board/board.js';
export type { ButtonProps, Components, HandProps } from './internal/components.js';
export type { ChartProps } from './charts/chart.js';
export { Game, type GameProps } from './components/game/game.js';
export { History, type HistoryProps } from './components/history/history.js';
export type { HotkeyOptions } from './internal/hotkeys/use-hotkeys.js';
export { LeadChart } from './charts/lead-chart.js';
export { MatchReading, type MatchReadingProps } from './components/match-reading/match-reading.js';
export type { CompleteMessages, Messages } from './messages/messages.js';
export { MoveButtons, type MoveButtonsProps } from './components/move-buttons/move-buttons.js';
export { MoveChart, type MoveChartProps } from './charts/move-chart.js';
export { OutcomeChart } from './charts/outcome-chart.js';
export {
  RematchButton,
  type RematchButtonProps,
} from './components/rematch-button/rematch-button.js';
export {
  RoundForecast,
  type RoundForecastProps,
} from './components/round-forecast/round-forecast.js';
export { RoundResult, type RoundResultProps } from './components/round-result/round-result.js';
export { RulesList, type RulesListProps } from './components/rules-list/rules-list.js';
export { Scoreboard, type ScoreboardProps } from './components/scoreboard/scoreboard.js';
export { StreakChart } from './charts/streak-chart.js';

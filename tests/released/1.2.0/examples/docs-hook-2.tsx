import { useGameSource } from '@roshambo/core';
import { useRoom } from '@roshambo/online';
import { Board } from '@roshambo/ui';
import '@roshambo/ui/styles.css';

export function Table({ room }: { room: string }) {
  const { source, seat } = useRoom({ server: '/api', room, askToJoin: false });
  const game = useGameSource(source, { seat, revealDelay: 900 });
  return <Board game={game} />;
}

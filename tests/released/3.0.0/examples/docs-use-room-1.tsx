import { useGameSource } from '@roshambo/core';
import { OnlineBoard, useRoom } from '@roshambo/online';
import { LeadChart } from '@roshambo/ui';
import '@roshambo/ui/styles.css';

export function Room({ room }: { room: string }) {
  const live = useRoom({ server: '/api/game', room });
  const game = useGameSource(live.source, { seat: live.seat, revealDelay: 900 });
  return (
    <div>
      <OnlineBoard room={live} game={game} heading="Friday's final" />
      <LeadChart game={game} />
    </div>
  );
}

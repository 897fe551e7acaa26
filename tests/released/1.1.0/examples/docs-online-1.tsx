import { useRoom } from '@roshambo/online';
import { Game } from '@roshambo/ui';

export function Room({ room }: { room: string }) {
  const { source, seat, status, error } = useRoom({
    server: '/api',
    room,
    name: 'Ada',
    askToJoin: false,
  });
  if (status === 'failed') return <p>{error?.message}</p>;
  return <Game source={source} seat={seat} note={status === 'inviting' && 'Send the link'} />;
}

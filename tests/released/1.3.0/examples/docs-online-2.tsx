import { createRoom, joinRoom } from '@roshambo/online/client';

const player = { server: 'https://example.com/api/game', key: 'a long random secret' };
const room = await createRoom({ ...player, bestOf: 3, rules: 'classic', opponent: 'learning' });
const source = await joinRoom({ ...player, room, name: 'Ada' });
await source.pick(source.seat, 'rock');
await source.rename('Lin');
source.close();

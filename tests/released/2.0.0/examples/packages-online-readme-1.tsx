import { OnlineGame } from '@roshambo/online';
import '@roshambo/ui/styles.css';

export const Room = ({ room }: { room: string }) => <OnlineGame server="/api/game" room={room} />;

// channel.jsx
import { OnlineGame } from '@roshambo/online';
import '@roshambo/ui/styles.css';

export function Channel({ posts }) {
  return posts.map(({ author, room }) => (
    <article key={room}>
      <h2>{author}</h2>
      <OnlineGame compact link={null} server="/api/game" room={room} revealDelay={900} />
    </article>
  ));
}

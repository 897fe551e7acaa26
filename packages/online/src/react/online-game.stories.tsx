import { useGameSource } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import FriendByLink from '../../../../.storybook/manual/examples/friend-by-link.js';
import code from '../../../../.storybook/manual/examples/friend-by-link.tsx?raw';
import { dark, example } from '../../../ui/src/testing/story.js';
import { createRoom, joinRoom, type RoomSource, type RoomState } from '../client/index.js';
import { serverInMemory } from '../testing/memory.js';
import { OnlineBoard } from './online-board.js';
import { OnlineGame, type OnlineGameProps } from './online-game.js';
import { useRoom, type LiveRoom } from './use-room.js';

// The real server, running in this page.
const [server, reach] = serverInMemory();

const meta: Meta<OnlineGameProps> = {
  title: 'Components/OnlineGame',
  component: OnlineGame,
  args: { revealDelay: 900 },
  render: (args, { loaded }) => (
    <OnlineGame playerKey="ada" {...args} {...reach} room={loaded.room} />
  ),
};
export default meta;

type Story = StoryObj<OnlineGameProps>;
type Settings = Parameters<typeof server.createRoom>[0];

const inRoom = (settings: Settings): Story => ({
  loaders: [async () => ({ room: await server.createRoom({ bestOf: 3, ...settings }) })],
});

/** Ada and Grace's room, once they have done something in it. */
function after(
  act: (ada: RoomSource, grace: RoomSource) => Promise<unknown>,
  settings?: Settings,
): Story {
  async function load(): Promise<{ room: string }> {
    const room = await server.createRoom({ bestOf: 3, ...settings });
    const ada = await joinRoom({ ...reach, room, key: 'ada', name: 'Ada' });
    const grace = await joinRoom({ ...reach, room, key: 'grace', name: 'Grace' });
    await act(ada, grace);
    for (const source of [ada, grace]) source.close();
    return { room };
  }
  return { loaders: [load] };
}

const adaPicks = (ada: RoomSource): Promise<void> => ada.pick('player1', 'scissors');
const aRound = (ada: RoomSource, grace: RoomSource): Promise<unknown> =>
  Promise.all([adaPicks(ada), grace.pick('player2', 'paper')]);

const THREE_DAYS = 3 * 24 * 60 * 60 * 1000;

/** A line on which no pick gets through. */
const losingPicks: typeof reach.fetch = (url, init) =>
  `${init?.body}`.includes('"pick"') ? new Promise(() => {}) : server.fetch(new Request(url, init));

/** Ada's screen in a state that only time, the network or the browser could bring about. */
const asIf = (
  state: Partial<RoomState>,
  facts?: Partial<LiveRoom>,
  story = after(adaPicks),
): Story => ({
  ...story,
  render: function AsIf({ messages }, { loaded: { room } }) {
    const live = useRoom({ ...reach, room, key: 'ada' });
    const game = useGameSource(live.source, { seat: live.seat });
    return (
      <div className="rps rps-game">
        <div className="rps-online">
          <OnlineBoard
            game={game}
            messages={messages}
            room={{ ...live, ...facts, state: { ...live.state, ...state } }}
          />
        </div>
      </div>
    );
  },
});

/**
 * [Online play](?path=/docs/manual-online-play--docs) has the code for the server at `/api/game`. Here
 * that server runs inside this page, so the link will not open anywhere else.
 */
export const Example: Story = {
  ...(example(FriendByLink, code) as Story),
  beforeEach() {
    const { fetch } = globalThis;
    globalThis.fetch = (url, init) =>
      `${url}`.startsWith('/api')
        ? server.fetch(new Request(new URL(`${url}`, reach.server), init))
        : fetch(url, init);
    return () => void (globalThis.fetch = fetch);
  },
};

export const BothSeats: Story = {
  ...inRoom({ players: ['ada', 'grace'] }),
  args: { name: 'Ada' },
  render: (args, { loaded: { room } }) => (
    <div
      style={{
        display: 'grid',
        gap: 16,
        grid: 'auto / repeat(auto-fit, minmax(min(15rem, 100%), 1fr))',
      }}
    >
      <OnlineGame history={false} {...args} {...reach} room={room} playerKey="ada" />
      <OnlineGame history={false} {...args} {...reach} room={room} playerKey="grace" name="Grace" />
    </div>
  ),
};
export const Joining: Story = {
  render: (args) => (
    <OnlineGame {...args} server="/slow" room="any" fetch={() => new Promise(() => {})} />
  ),
};
export const Invitation: Story = inRoom({ spectators: true });
export const Invited: Story = {
  args: { askToJoin: true },
  loaders: [
    async () => ({ room: await createRoom({ ...reach, key: 'grace', name: 'Grace', bestOf: 3 }) }),
  ],
};
export const AgainstTheServer: Story = inRoom({ opponent: 'learning' });
export const OwnPick: Story = after(adaPicks);
export const FriendAway: Story = asIf({ away: { player1: false, player2: true } });
export const AwayHavingPicked: Story = asIf(
  { away: { player1: false, player2: true } },
  {},
  after((ada, grace) => aRound(ada, grace).then(() => grace.pick('player2', 'rock'))),
);
export const NotHereYet: Story = {
  loaders: [
    async () => ({
      room: await server.createRoom({
        bestOf: 3,
        players: ['ada', 'grace'],
        names: ['Ada', 'Grace'],
        closesAt: Date.now() + THREE_DAYS,
      }),
    }),
  ],
};
export const Sending: Story = {
  ...after(aRound),
  render: (args, { loaded: { room } }) => (
    <OnlineGame {...args} {...reach} room={room} playerKey="ada" fetch={losingPicks} />
  ),
  play: async ({ canvas }) => (await canvas.findByRole('button', { name: 'Rock' })).click(),
};
export const PickLost: Story = asIf({}, { isPickLost: true }, after(aRound));
export const Reconnecting: Story = asIf({ connected: false });
export const AgainstTheClock: Story = after((_, grace) => grace.pick('player2', 'rock'), {
  pickSeconds: 60,
});
export const RematchOffered: Story = after(
  (ada, grace) => aRound(ada, grace).then(() => grace.rematch()),
  { bestOf: 1 },
);
export const Leaving: Story = {
  ...after(aRound),
  play: async ({ canvas }) => (await canvas.findByRole('button', { name: 'Leave' })).click(),
};
export const FriendLeft: Story = after((_, grace) => grace.leave());
export const Finished: Story = after(aRound, { bestOf: 1, rematch: false });
export const Watching: Story = {
  ...after(aRound, { spectators: true }),
  args: { watch: true },
};
export const OfferedWatch: Story = inRoom({ players: ['grace', 'lin'], spectators: true });
export const RoomFull: Story = inRoom({ players: ['grace', 'lin'] });
export const GameOver: Story = { ...after((ada) => ada.leave()), args: { playerKey: 'lin' } };
export const Refused: Story = { ...after(aRound), args: { playerKey: 'lin', watch: true } };
export const Expired: Story = { loaders: [() => ({ room: 'gone' })] };
export const NameTooLong: Story = { ...after(aRound), args: { name: 'A'.repeat(41) } };
export const StorageBlocked: Story = asIf({}, { isSeatKept: false });
export const Dark: Story = { ...Invited, ...dark };

import { useGameSource } from '@roshambo/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState, type ReactElement } from 'react';
import FriendByLink from '../../examples/friend-by-link.js';
import code from '../../examples/friend-by-link.tsx?raw';
import { controls, dark, example } from '../../../ui/src/testing/story.js';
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
  parameters: controls([]),
  args: { revealDelay: 900 },
  render: (args, { loaded }) => (
    <OnlineGame playerKey="ada" {...args} {...reach} room={loaded.room} />
  ),
};
export default meta;

type Story = StoryObj<OnlineGameProps>;
type Settings = Parameters<typeof server.createRoom>[0];

/** A story in the room that `create` makes. It keeps that room until it is drawn afresh. */
function inRoomOf(create: () => Promise<string>): Story {
  // Loaders run again at each change of a control, but the signal is new only at a remount.
  const rooms = new WeakMap<AbortSignal, Promise<string>>();
  async function load({ abortSignal }: { abortSignal: AbortSignal }): Promise<{ room: string }> {
    const room = rooms.get(abortSignal) ?? create();
    rooms.set(abortSignal, room);
    return { room: await room };
  }
  return { loaders: [load] };
}

const inRoom = (settings: Settings): Story =>
  inRoomOf(() => server.createRoom({ bestOf: 3, ...settings }));

/** Ada and Grace's room, once they have done something in it. */
function after(
  act: (ada: RoomSource, grace: RoomSource) => Promise<unknown>,
  settings?: Settings,
): Story {
  return inRoomOf(async () => {
    const room = await server.createRoom({ bestOf: 3, ...settings });
    const ada = await joinRoom({ ...reach, room, key: 'ada', name: 'Ada' });
    const grace = await joinRoom({ ...reach, room, key: 'grace', name: 'Grace' });
    await act(ada, grace);
    for (const source of [ada, grace]) source.close();
    return room;
  });
}

const adaPicks = (ada: RoomSource): Promise<void> => ada.pick('player1', 'scissors');
const aRound = (ada: RoomSource, grace: RoomSource): Promise<unknown> =>
  Promise.all([adaPicks(ada), grace.pick('player2', 'paper')]);

/** Grace's challenge, which anyone may take or watch. */
const challenge = (): Promise<string> =>
  server.createRoom({ bestOf: 3, players: ['grace'], names: ['Grace', ''], spectators: true });

async function withdrawn(): Promise<string> {
  const room = await challenge();
  const grace = await joinRoom({ ...reach, room, key: 'grace' });
  await grace.leave().finally(grace.close);
  return room;
}

/** The same story as a card in a channel, where the host names its players. */
const card = (story: Story, args?: Story['args']): Story => ({
  ...story,
  args: {
    compact: true,
    link: null,
    name: 'Ada',
    style: { maxWidth: 320 },
    ...story.args,
    ...args,
  },
});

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
            game={{ ...game, ...state, error: null }}
            messages={messages}
            room={{ ...live, ...facts, state: { ...live.state, ...state } }}
          />
        </div>
      </div>
    );
  },
});

/** Presses a button once the room has opened. */
const pressing = (name: string): Story => ({
  play: async ({ canvas }) =>
    (await canvas.findByRole('button', { name }, { timeout: 20_000 })).click(),
});

const twoScreens = {
  display: 'grid',
  gap: 16,
  grid: 'auto / repeat(auto-fit, minmax(min(15rem, 100%), 1fr))',
  alignItems: 'start',
};

/** The example, with its requests sent to the server in this page, and a friend to invite. */
function WithAFriend(): ReactElement {
  const [room, setRoom] = useState<string | null>(null);
  const [isOpen, setIsOpen] = useState(false);

  useEffect(() => {
    const { fetch } = globalThis;
    globalThis.fetch = (url, init) => {
      if (!`${url}`.startsWith('/api/game')) return fetch(url, init);
      // By the time that the example enters its room, the page's address names it.
      setRoom((known) => known ?? new URLSearchParams(location.search).get('room'));
      return server.fetch(new Request(new URL(`${url}`, reach.server), init));
    };
    return () => void (globalThis.fetch = fetch);
  }, []);

  return (
    <div style={twoScreens}>
      <div>
        <FriendByLink />
      </div>
      {room &&
        (isOpen ? (
          <OnlineGame {...reach} room={room} playerKey="friend" revealDelay={900} />
        ) : (
          <button style={{ minHeight: 44 }} onClick={() => setIsOpen(true)}>
            Open the link as your friend
          </button>
        ))}
    </div>
  );
}

/** The example leaves its room in the page's address, where it would outlast the story. */
function forgetRoom(): void {
  const address = new URL(location.href);
  address.searchParams.delete('room');
  history.replaceState(history.state, '', address);
}

/**
 * [Online play](?path=/docs/manual-online-play--docs) has the code for the server at `/api/game`.
 * Here that server runs inside this page, so the link will not open anywhere else. Your friend's
 * screen opens beside yours instead.
 */
export const Example: Story = {
  ...(example(WithAFriend, code) as Story),
  beforeEach() {
    forgetRoom();
    return forgetRoom;
  },
};

/** Ada's screen beside Grace's. In an app, each has a device of their own. */
export const BothSeats: Story = {
  ...inRoom({ players: ['ada', 'grace'] }),
  args: { name: 'Ada', compact: false, hotkeys: false },
  parameters: controls(['name', 'note', 'revealDelay', 'compact', 'history', 'hotkeys']),
  render: (args, { loaded: { room } }) => (
    <div style={twoScreens}>
      <OnlineGame {...args} {...reach} room={room} playerKey="ada" />
      <OnlineGame {...args} {...reach} room={room} playerKey="grace" name="Grace" />
    </div>
  ),
};
export const Joining: Story = {
  render: (args) => (
    <OnlineGame {...args} server="/slow" room="any" fetch={() => new Promise(() => {})} />
  ),
};
export const Invitation: Story = {
  ...inRoom({ players: ['ada'], spectators: true }),
  args: { link: 'https://example.com/games/42' },
};
export const Invited: Story = {
  ...inRoomOf(() => createRoom({ ...reach, key: 'grace', name: 'Grace', bestOf: 3 })),
};
export const AgainstTheServer: Story = inRoom({ players: ['ada'], opponent: 'learning' });
export const OwnPick: Story = after(adaPicks);
export const FriendAway: Story = asIf({ away: { player1: false, player2: true } });
export const AwayHavingPicked: Story = asIf(
  { away: { player1: false, player2: true } },
  {},
  after((ada, grace) => aRound(ada, grace).then(() => grace.pick('player2', 'rock'))),
);
export const NotHereYet: Story = inRoom({
  players: ['ada', 'grace'],
  names: ['Ada', 'Grace'],
  closesAt: Date.now() + THREE_DAYS,
});
export const Sending: Story = {
  ...after(aRound),
  render: (args, { loaded: { room } }) => (
    <OnlineGame {...args} {...reach} room={room} playerKey="ada" fetch={losingPicks} />
  ),
  ...pressing('Rock'),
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
export const Leaving: Story = { ...after(aRound), ...pressing('Leave') };
export const FriendLeft: Story = after((_, grace) => grace.leave());
export const Finished: Story = after(aRound, { bestOf: 1, rematch: false });
export const Watching: Story = {
  ...after(aRound, { spectators: true }),
  args: { watch: true },
};
export const RoomFull: Story = inRoom({ players: ['grace', 'lin'] });
export const GameOver: Story = { ...after((ada) => ada.leave()), args: { playerKey: 'lin' } };
export const Refused: Story = { ...after(aRound), args: { playerKey: 'lin', watch: true } };
export const Expired: Story = { loaders: [() => ({ room: 'gone' })] };
export const NameTooLong: Story = { ...after(aRound), args: { name: 'A'.repeat(41) } };
export const StorageBlocked: Story = asIf({}, { isSeatKept: false });
export const Withdrawn: Story = inRoomOf(withdrawn);
export const Dark: Story = { ...Invited, ...dark };
export const CompactInvited: Story = card(inRoomOf(challenge));
export const CompactWaiting: Story = card(inRoom({ players: ['ada'] }));
export const CompactSeatFree: Story = card(inRoomOf(challenge), { watch: true });
/** `compact` fits a small card, here 320 px wide. Ada has picked, and waits for Grace. */
export const CompactPlaying: Story = { ...card(OwnPick), parameters: controls(['compact']) };
export const CompactWatching: Story = card(Watching);
export const CompactFinished: Story = card(Finished);
export const CompactRefused: Story = card(Refused);

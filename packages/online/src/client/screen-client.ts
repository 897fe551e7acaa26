import { deliver, type Delivery } from './deliver.js';
import type { Address } from './exchange.js';
import { Follower } from './follower.js';
import { sourceOf, type RoomSource } from './room-source.js';
import { asRoomError } from './request.js';
import { keepUnsentRound, unsentRoundIn } from './unsent-pick.js';

/** A screen's hold on a room. It joins by itself, and retries for as long as it is open. */
export class ScreenClient {
  readonly follower: Follower;
  readonly source: RoomSource;
  /** Whether to take a free seat without being told to. */
  readonly #takesSeat: boolean;
  #name: string | undefined;
  #unsentName: string | undefined;

  constructor(address: Address, takesSeat: boolean) {
    this.#takesSeat = takesSeat;
    // Screens share a stream whatever their `fetch`, since that is often written inline.
    this.follower = new Follower(address, undefined, () => this.#joinIfNeeded());
    this.source = sourceOf(this.follower, (delivery) => this.#deliver(delivery));
  }

  /** Whether the present round's pick was still on its way when this tab last closed the room. */
  get isPickLost(): boolean {
    const { notes, seat, isOver, getState } = this.follower.known;
    return !!seat && notes.unsentRound === this.#round && !getState().picked[seat] && !isOver;
  }

  open(): void {
    this.follower.known.note({ unsentRound: unsentRoundIn(this.follower.address.room) });
    this.follower.start();
  }

  /** Starts again after a refusal, as whoever is signed in now. */
  readonly retry = (): void => {
    const { known, isFollowing } = this.follower;
    if (isFollowing || !known.notes.error) return this.follower.hurry();
    known.forget();
    this.#unsentName = this.#name;
    this.open();
  };

  /** Gives a name to send as soon as there is a seat and a connection. */
  setName(name: string | undefined): void {
    this.#name = this.#unsentName = name;
    if (name !== undefined) this.follower.hurry();
  }

  /** Takes the seat on offer. */
  accept(name: string | undefined): Promise<void> {
    this.#unsentName = undefined;
    return this.#deliver({ action: { action: 'join', name } });
  }

  get #round(): string {
    const { seat, moment } = this.follower.known;
    return `${seat} ${moment.match} ${moment.round}`;
  }

  async #deliver(delivery: Delivery): Promise<void> {
    const { follower } = this;
    const { known, address } = follower;
    const { seat } = known;
    const isPick = delivery.action.action === 'pick';
    const isRematch = delivery.action.action === 'rematch';
    if (isRematch) known.note({ isSendingRematch: true });
    if (isPick) {
      keepUnsentRound(address.room, this.#round);
      known.note({ unsentRound: null });
    }
    const error = await deliver(follower, delivery, () => follower.isFollowing).catch(asRoomError);
    if (isRematch) known.note({ isSendingRematch: false });
    if (isPick && (!error || follower.isFollowing)) keepUnsentRound(address.room, null);
    // For an action that the room has overtaken, the screen just shows the room as it now is.
    const isLate = error?.code === 'already-picked' || error?.code === 'match-over';
    if (error && !isLate && known.seat === seat) throw error;
  }

  #joinIfNeeded(): Promise<void> | undefined {
    const { known, address } = this.follower;
    const mayBeFree = address.watch !== 'auto' || (!!known.notes.invitation && !known.latest);
    const isNeeded = known.seat ? this.#unsentName !== undefined : this.#takesSeat && mayBeFree;
    return isNeeded ? this.#join() : undefined;
  }

  /** Takes a seat, or renames. A name that is refused costs no seat. */
  async #join(): Promise<void> {
    const { known } = this.follower;
    const name = this.#unsentName;
    this.#unsentName = undefined;
    try {
      await this.follower.send({ action: 'join', name });
      if (name !== undefined) known.note({ nameError: null });
    } catch (cause) {
      const error = asRoomError(cause);
      if (error.code === 'unreachable') this.#unsentName ??= name;
      if (name === undefined || error.code !== 'bad-request') throw error;
      known.note({ nameError: error });
      await this.#join();
    }
  }
}

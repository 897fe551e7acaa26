// A player with a page and a line, who notes what they were shown, what they did and what they heard.
import type { Seat } from '@roshambo/core/vanilla';
import { sleep } from '../../client/backoff.js';
import { ScreenClient } from '../../client/screen-client.js';
import type { Moment, Update } from '../../protocol.js';
import { cut, drop, Line } from '../line.js';
import { postOf } from '../players.js';
import { Tab } from '../tab.js';
import { ROOM, type Cluster, type Process } from './cluster.js';

const SERVER = 'http://localhost/';
const LINE_FAULTS = { drop, cut, delay: () => sleep(4000).then(() => undefined) };

/** A time for which one page showed one round, without a break. */
interface Showing extends Moment {
  from: number;
  until: number;
}

/** A request that got as far as a process. */
interface Arrival extends Partial<Moment> {
  action: string;
  move?: string;
  at: number;
  process?: Process;
  /** Undefined if the process was down, or died with it. */
  status?: number;
}

export class Person {
  readonly showings: Showing[] = [];
  /** Each move pressed, with when its page closed. */
  readonly taps: (Moment & { at: number; closedAt: number })[] = [];
  readonly arrivals: Arrival[] = [];
  readonly heard: Update[] = [];
  readonly handMade: Pick<Arrival, 'action' | 'match'>[] = [];
  /** The times in which the line was bad, or led to the one process of two that was not working. */
  readonly badLines: { from: number; until: number }[] = [];
  readonly #line = new Line((url, init) => this.#reach(url, init));
  #page: { client: ScreenClient; tab: Tab; isAsking?: boolean } | undefined;

  constructor(
    readonly seat: Seat,
    readonly cluster: Cluster,
    readonly random: () => number,
  ) {}

  /** The milliseconds on the page's clock. */
  get msLeft(): number {
    return (this.#page?.client.source.getState().clock?.endsAt ?? Infinity) - performance.now();
  }

  open(isInView = true): void {
    this.close();
    const address = { server: SERVER, room: ROOM, key: this.seat, fetch: this.#line.fetch };
    const [client, tab] = [new ScreenClient(address, false), new Tab(isInView)];
    this.#page = { client, tab };
    client.follower.page.ref(tab.element);
    client.source.subscribe(() => this.#glance());
    client.open();
  }

  close(): void {
    const page = this.#page;
    this.#page = undefined;
    page?.client.source.close();
    for (const tap of this.taps) tap.closedAt = Math.min(tap.closedAt, Date.now());
    this.#glance();
  }

  change(changes: Parameters<Tab['change']>[0]): void {
    this.#page?.tab.change(changes);
    this.#glance();
  }

  spoilLine(fault: keyof typeof LINE_FAULTS, milliseconds: number): void {
    const until = Date.now() + milliseconds;
    this.badLines.push({ from: Date.now(), until });
    this.#line.meddle = () => (Date.now() < until ? LINE_FAULTS[fault]() : undefined);
  }

  /** Picks, or asks for a rematch, if the screen offers that. */
  press(move: string): void {
    const [page, moment] = [this.#page, this.#onScreen()];
    if (!page || !moment || page.isAsking) return;
    const { source } = page.client;
    const { winner, closed, picked } = source.getState();
    if (closed || picked[this.seat]) return;
    if (!winner) this.taps.push({ ...moment, at: Date.now(), closedAt: Infinity });
    page.isAsking = true;
    const asking = winner ? source.rematch() : source.pick(this.seat, move);
    asking.catch(() => {}).finally(() => (page.isAsking = false));
  }

  leave(): void {
    if (this.#onScreen()) this.#page?.client.source.leave().catch(() => {});
  }

  /** Sends a request that no page would. */
  send(body: { action: string; match?: number } & Record<string, unknown>): void {
    this.handMade.push(body);
    this.#reach(SERVER, postOf(this.seat, { room: ROOM, seat: this.seat, ...body })).catch(
      () => {},
    );
  }

  #onScreen(): Moment | undefined {
    const state = this.#page?.tab.isOnScreen && this.#page.client.source.getState();
    if (!state || !state.joined) return;
    const { matchesWon, winner, rounds } = state;
    const match = matchesWon.player1 + matchesWon.player2 + (winner ? 0 : 1);
    return { match, round: rounds.length + 1 };
  }

  #glance(): void {
    const moment = this.#onScreen();
    const last = this.showings.at(-1);
    if (last?.until === Infinity) {
      if (last.match === moment?.match && last.round === moment.round) return;
      last.until = Date.now();
    }
    if (moment) this.showings.push({ ...moment, from: Date.now(), until: Infinity });
  }

  async #reach(url: string, init: RequestInit): Promise<Response> {
    const { processes } = this.cluster;
    const process = processes[Math.floor(this.random() * processes.length)];
    const arrival: Arrival = { ...JSON.parse(`${init.body ?? '{}'}`), at: Date.now(), process };
    const detour = { from: Date.now(), until: Infinity };
    if (processes.length > 1 && (!process || process.stall)) this.badLines.push(detour);
    this.arrivals.push(arrival);
    const response = await this.cluster
      .fetch(process, new Request(url, init))
      .finally(() => (detour.until = Date.now()));
    arrival.status = response.status;
    if (!response.ok) return response;

    const hear = (text: string): string => {
      if (text.includes('{')) this.heard.push(JSON.parse(text.replace(/^data:/, '')));
      return text;
    };
    if (init.body) return new Response(hear(await response.text()));
    const listening = new TransformStream<Uint8Array>({
      transform(event, reader) {
        hear(new TextDecoder().decode(event));
        reader.enqueue(event);
      },
    });
    return new Response(response.body?.pipeThrough(listening));
  }
}

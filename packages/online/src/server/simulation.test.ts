// The real server and the real client, through random mishaps. SEED is the first seed, and RUNS
// says how many to try: `SEED=7 RUNS=1 npx vitest run simulation` repeats one.
import { otherSeat, SEATS } from '@roshambo/core/vanilla';
import { expect, test } from 'vitest';
import { SWEEP_MS } from '../testing/simulation/cluster.js';
import { play } from '../testing/simulation/story.js';
import { stateOf } from './room/replay.js';

const FIRST_SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 300);
const LAST_CALL = 15_000;
/** A client's longest wait between two tries. */
const RETRY = 12_500;

const momentOf = ({ save: { matches } }) => ({
  match: matches.length,
  round: matches.at(-1)[1] + 1,
});
const isAt = (moment) => (other) => other.match === moment.match && other.round === moment.round;

/** The last round's waiting pick: whom it put on the clock, and from when. */
function waitIn({ cluster: { writes, room } }) {
  const inRound = writes.filter((write) => isAt(momentOf(room))(momentOf(write.room)));
  for (const { at, room } of inRound) {
    const picker = SEATS.find((seat) => room.seats[seat].pick);
    if (picker) return { seat: otherSeat(picker), since: at };
  }
}

function lossOnTime({ cluster, people }) {
  const { closed } = cluster.room;
  if (closed?.reason !== 'timeout' || !closed.by) return;
  const index = cluster.writes.findIndex(({ room }) => room.closed);
  const { deadline } = cluster.writes[index - 1].room;
  const { at } = cluster.writes[index];
  const isThen = isAt(momentOf(cluster.room));
  return { loser: people[closed.by], at, deadline, isThen };
}

const PROPERTIES = {
  'no acknowledged pick is lost, and no waiting pick reaches anyone else'({ cluster, people }) {
    const { save, seats, closed } = cluster.room;
    const { allRounds } = stateOf(cluster.room);
    for (const { seat, heard, arrivals } of Object.values(people)) {
      for (const { standing, ...update } of heard) {
        const { ownPick, ...shared } = standing;
        expect(JSON.stringify([shared, { ...update, setup: null }])).not.toMatch(
          /rock|paper|scissors/,
        );
        expect(save.rounds.startsWith(update.rounds, update.from)).toBe(true);
        if (!ownPick) continue;
        const round = allRounds[(update.from + update.rounds.length) / 2];
        if (round || !closed) expect(round?.moves[seat] ?? seats[seat].pick).toBe(ownPick);
        expect(arrivals.some(({ move }) => move === ownPick)).toBe(true);
      }
    }
  },

  'nobody loses on time who picked in time'(story) {
    const loss = lossOnTime(story);
    if (!loss || loss.loser.handMade.some(({ action }) => action === 'timeout')) return;
    const { loser, at, deadline, isThen } = loss;
    const { pickMs } = story;
    const taps = loser.taps.filter(isThen);
    const isTimeUp = loser.showings.filter(isThen).some(({ from, until }) => {
      const hasTapped = taps.some((tap) => tap.at < from + pickMs && tap.closedAt > at);
      return Math.min(until, at) - from >= pickMs && !hasTapped;
    });
    const hasSaidSo = loser.arrivals.some(
      (each) => each.action === 'timeout' && isThen(each) && each.at <= at,
    );
    if (hasSaidSo) return expect(isTimeUp, 'the page gave up early').toBe(true);
    expect(at, 'no last call').toBeGreaterThanOrEqual(waitIn(story).since + pickMs + LAST_CALL);

    const long = story.cluster.outages.filter(
      (each) => each.isTotal && each.until - each.from > 8000,
    );
    const late = long.filter(({ from, until }) => from < at && until > at - LAST_CALL);
    expect(late, 'the server was down in the last call').toEqual([]);

    // A process cannot know of a pick that another is holding, so that is like a bad line.
    const enforcers = story.cluster.writes.filter(
      (write) => write.at >= deadline && write.at <= at,
    );
    const refused = loser.arrivals.filter(
      (each) => each.action === 'pick' && isThen(each) && each.at < deadline && each.status === 409,
    );
    expect(refused.filter(({ process }) => enforcers.every(({ by }) => by === process))).toEqual(
      [],
    );
    const isLineBack = loser.badLines.every(
      ({ from, until }) => from > at || until < at - LAST_CALL,
    );
    const tapped = taps.filter((tap) => tap.at < at - RETRY && tap.closedAt > at);
    if (isLineBack) expect(tapped, 'the line was back').toEqual([]);
  },

  'nobody loses on time in a match that they never had on screen'(story) {
    const { loser } = lossOnTime(story) ?? {};
    if (!loser) return;
    const picks = loser.handMade.filter(({ action }) => action === 'pick');
    const seen = [...loser.showings, ...picks].map(({ match }) => match);
    expect(seen).toContain(momentOf(story.cluster.room).match);
  },

  'whoever leaves loses, but only once a round has been played'({ cluster: { room } }) {
    if (room.closed?.reason !== 'left') return;
    const { winner, rounds } = stateOf({ ...room, closed: undefined });
    expect(room.closed.winner).toBe(winner ?? (rounds.length ? otherSeat(room.closed.by) : null));
  },

  'whoever lets a deadline pass loses, and soon if nothing failed'(story) {
    const { cluster, people, pickMs } = story;
    const { closed, closesAt = Infinity } = cluster.room;
    const wait = waitIn(story);
    if (!wait || momentOf(cluster.room).round === 1 || closed?.reason === 'left') return;
    if (wait.since + pickMs >= closesAt) return;
    expect(closed).toEqual({ reason: 'timeout', by: wait.seat, winner: otherSeat(wait.seat) });
    const failures = SEATS.flatMap((seat) => people[seat].arrivals).filter(
      ({ status, at }) => status >= 500 && at >= wait.since,
    );
    if (failures.length || cluster.outages.some(({ until }) => until >= wait.since)) return;
    const slack = cluster.processes.length ? 7000 : 2 * SWEEP_MS;
    expect(lossOnTime(story).at - wait.since - pickMs).toBeLessThanOrEqual(LAST_CALL + slack);
  },

  'each match that ends reaches onResult, always with the same id and contents'({ cluster }) {
    const { room, calls } = cluster;
    const results = new Map(
      calls.filter((call) => call.isTaken).map(({ result }) => [result.id, result]),
    );
    for (const { result } of calls) expect(result).toEqual(results.get(result.id));
    if (!cluster.outages.length) {
      // No process is killed before its first call has been made, and has returned.
      expect(calls.filter((call) => call.isCutOff)).toEqual([]);
      const prompt = calls.filter(({ at, result }) => at - result.endedAt < 1000);
      expect(prompt).toHaveLength(results.size);
    }
    const { winner, matchesWon } = stateOf(room);
    expect(results.size).toBe(room.save.matches.length - (winner || room.closed ? 0 : 1));
    const winners = [...results.values()].map(({ state }) => state.winner);
    for (const seat of SEATS) {
      expect(winners.filter((each) => each === seat)).toHaveLength(matchesWon[seat]);
    }
  },
};

test(`what must always hold does, in ${RUNS} runs`, { timeout: 1000 * RUNS + 5000 }, async () => {
  const failures = [];
  const endings = new Set();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
    const story = await play(seed);
    const { reason, winner } = story.cluster.room.closed ?? {};
    endings.add(`${reason} ${!!winner}`);
    for (const [property, check] of Object.entries(PROPERTIES)) {
      try {
        check(story);
      } catch ({ message }) {
        failures.push(`Seed ${seed}: ${property}: ${message}`);
      }
    }
  }
  expect(failures.join('\n')).toBe('');
  // Left or timed out, each with a winner and without, or still open.
  if (RUNS >= 100) expect(endings.size).toBe(5);
});

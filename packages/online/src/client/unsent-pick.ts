// A pick that is on its way is lost with its page. Its round is noted, so that the next page can say so.

const keyOf = (room: string): string => `roshambo:unsent:${room}`;

export function unsentRoundIn(room: string): string | null {
  try {
    return sessionStorage.getItem(keyOf(room));
  } catch {
    return null;
  }
}

export function keepUnsentRound(room: string, round: string | null): void {
  try {
    if (round) sessionStorage.setItem(keyOf(room), round);
    else sessionStorage.removeItem(keyOf(room));
  } catch {
    // With storage blocked, a lost pick is only shown as not made.
  }
}

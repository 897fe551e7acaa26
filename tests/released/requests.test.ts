// A page that was loaded before an upgrade goes on talking to the new server.
import { expect, onTestFinished, test } from 'vitest';
import { createGameServer } from '@roshambo/online/server';
import { sqliteRooms } from '@roshambo/online/sqlite';
import { answersIn } from './answers.ts';

const recordings = import.meta.glob('./*/requests.json', { import: 'default', eager: true });

/** The fields that need only keep their type. */
const MAY_DIFFER = ['version', 'room', 'msLeft', 'message'];

/** Matches whatever has the recorded fields, even if it has new ones too. */
const like = (recorded) =>
  JSON.parse(JSON.stringify(recorded), (field, value) => {
    if (MAY_DIFFER.includes(field)) return expect.any(value.constructor);
    return value?.constructor === Object ? expect.objectContaining(value) : value;
  });

test.each(Object.keys(recordings))("%s gets the same answers from today's server", async (path) => {
  const server = createGameServer({ rooms: sqliteRooms(':memory:') });
  onTestFinished(server.close);
  const replayed = [];
  let room;

  for (const { request, status, answers } of recordings[path]) {
    const sent = JSON.stringify(request).replaceAll('ROOM', room);
    const { url, body, ...init } = JSON.parse(sent);
    const response = await server.fetch(new Request(url, { ...init, body: JSON.stringify(body) }));
    expect(response.status, sent).toBe(status);
    const heard = await answersIn(response);
    await expect.poll(() => heard[0], { message: sent }).toEqual(like(answers[0]));
    room ??= heard[0].room;
    if (body && heard[0].isUnseen && !answers[0].isUnseen) {
      // A page answers this with a look, which a recording cannot.
      const look = JSON.stringify({ action: 'look', room, visible: true });
      await server.fetch(new Request(url, { ...init, body: look }));
    }
    replayed.push({ sent, heard, last: answers.at(-1) });
  }

  // The streams have stayed open, and have told of what happened later.
  for (const { sent, heard, last } of replayed) {
    await expect.poll(() => heard, { message: sent }).toContainEqual(like(last));
  }
});

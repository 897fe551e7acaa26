import { RoomError } from '../../error.js';
import type { ErrorLog } from '../live/error-log.js';
import type { NewRoom } from '../room/new-room.js';
import { occupant, type Occupant } from '../room/room.js';
import type { Answers } from './answers.js';
import type { Access, Person } from './access.js';
import { guardedApp, isOutage, json, refuseUnread } from './guards.js';
import { bodyParser, type Create, type RoomRequest } from './requests.js';

interface Parts extends Answers {
  access: Access;
  log: ErrorLog;
  stopping: AbortSignal;
  origins: string[];
  limits: { bodyBytes: number; nameLength: number };
  /** Called with the room of a request that has failed through no fault of its own. */
  onFailure(room: string): Promise<unknown>;
  canCreate(request: Request): boolean | Promise<boolean>;
  createRoom(request: NewRoom, creator: Occupant): Promise<string>;
}

/** Makes the function that answers a request: a GET with a stream, and a POST with its action. */
export function routes(parts: Parts): (request: Request) => Promise<Response> {
  const { act, stream, canCreate, createRoom, access, log, stopping, limits } = parts;
  const parseBody = bodyParser(limits.nameLength);

  async function personOf(request: Request): Promise<Person> {
    if (stopping.aborted) throw new RoomError('unreachable', 'The server is stopping. Try again.');
    return access.personOf(request);
  }

  async function create(person: Person, request: Request, body: Create): Promise<{ room: string }> {
    if (!(await canCreate(request))) throw new RoomError('forbidden', 'You may not make a room.');
    const { bestOf, rules, opponent, spectators, rematch, pickSeconds, name } = body;
    const settings = { bestOf, rules, opponent, spectators, rematch, pickSeconds };
    const creator = {
      ...occupant(person.player, name),
      profile: await access.profileOf(person.identity),
    };
    return { room: await createRoom(settings, creator) };
  }

  const app = guardedApp(parts.origins, limits.bodyBytes, log.reportFault);
  app.get('*', async ({ req, notFound }) => {
    // Hono answers a HEAD by running this and dropping the body, which would leave a stream open.
    if (req.method === 'HEAD') return notFound();
    return stream(await personOf(req.raw), req.raw);
  });
  app.post('*', async ({ req, env }) => {
    const { request } = env as { request: Request };
    const readBody = (): Promise<Create | RoomRequest> => req.text().then(parseBody, refuseUnread);
    try {
      const person = await personOf(request);
      const body = await readBody();
      return json(
        await (body.action === 'create' ? create(person, request, body) : act(person, body)),
      );
    } catch (error) {
      if (isOutage(error as RoomError) && !stopping.aborted) {
        // The first error is the one to tell, whatever this meets.
        await readBody()
          .then((body) => 'room' in body && parts.onFailure(body.room))
          .catch(() => {});
      }
      throw error;
    }
  });

  return async (request) => {
    // Hono may swap the request for a copy, and the host's callbacks should get the host's own.
    const response = await app.fetch(request, { request });
    // A page that keeps asking would keep its connection alive, and with it the host's process.
    if (stopping.aborted) response.headers.set('connection', 'close');
    return response;
  };
}

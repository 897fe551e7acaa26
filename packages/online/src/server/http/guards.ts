// What every request goes through, whatever it asks for.
import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { RoomError, type RoomErrorCode } from '../../error.js';

type Report = (error: Error) => void;

const STATUSES: Partial<Record<RoomErrorCode, number>> = {
  forbidden: 403,
  'no-room': 404,
  'room-full': 409,
  'already-picked': 409,
  'match-over': 409,
  'too-many': 429,
  'server-error': 500,
  unreachable: 503,
};

const ORIGIN_ADVICE =
  'If it is another site, add it to origins. If it is this site, make the proxy pass on the Host header with its port. In nginx: proxy_set_header Host $http_host;';

/** Anyone can send any origin, so only this many are logged. */
const MAX_ORIGINS_LOGGED = 100;

const BODY_TAKEN =
  "Something read the request's body before the game server could, such as express.json(). Mount the game server before it, or put the body back in request.rawBody.";

/** By name, since an app may hold two copies of a package. */
const isOurs = ({ name }: Error): boolean => name === 'RoomError' || name === 'RoshamboError';

/** Whether a request failed through no fault of its own, and is worth sending again. */
export const isOutage = (error: RoomError): boolean =>
  !isOurs(error) || error.code === 'unreachable';

export const json = (value: object, status = 200, headers?: object): Response =>
  new Response(JSON.stringify(value), {
    status,
    headers: { 'content-type': 'application/json', 'cache-control': 'no-store', ...headers },
  });

function refusal(
  error: RoomError,
  status = STATUSES[error.code] ?? 400,
  headers?: object,
): Response {
  const { code, message, retryAfter, isOver, canWatch } = error;
  // The name tells our own refusals from a gateway's.
  const body = { name: 'RoomError', code, message, retryAfter, isOver, canWatch };
  return json(body, status, retryAfter ? { 'retry-after': `${retryAfter}` } : headers);
}

function isOwnPage({ req }: Context, origin: string): boolean {
  // A proxy may change the host. Over HTTPS, the browser vouches for the page anyway.
  const hosts = [req.header('x-forwarded-host'), req.header('host'), new URL(req.url).host];
  return (
    req.header('sec-fetch-site') === 'same-origin' || hosts.includes(origin.split('://')[1] ?? '')
  );
}

/** Throws for a body that could not be read: the host has read it, or the client went away. */
export function refuseUnread(cause: unknown): never {
  // This is the Fetch standard's word for a body that has been read already.
  if (!/unusable/i.test(`${cause}`)) {
    throw new RoomError('bad-request', 'The body is cut short.');
  }
  throw new RoomError('server-error', BODY_TAKEN);
}

function limitBody(maxSize: number): MiddlewareHandler {
  const onError = (): Response =>
    refusal(new RoomError('bad-request', `The body is over ${maxSize} bytes.`), 413);
  const whileReading = bodyLimit({ maxSize, onError });
  return async (context, next) => {
    // Another site's form cannot send JSON, so it cannot ride on a host's cookie.
    if (!/^application\/json\s*(;|$)/i.test(context.req.header('content-type') ?? '')) {
      return refusal(
        new RoomError('bad-request', 'The content-type must be application/json.'),
        415,
      );
    }
    // A stated length spares turning the body into a stream, which is most of a request's cost.
    const length = context.req.header('content-length');
    if (length) return Number(length) > maxSize ? onError() : next();
    try {
      // bodyLimit needs a real Request, and Node's adapter may give only a likeness of one.
      context.req.raw = context.req.raw.clone();
      return await whileReading(context, next);
    } catch (cause) {
      refuseUnread(cause);
    }
  };
}

/** An app that refuses other origins and unfit bodies, and turns errors into answers. */
export function guardedApp(origins: string[], bodyBytes: number, report: Report): Hono {
  const app = new Hono();
  const loggedOrigins = new Set<string>();
  app.use(async (context, next) => {
    const origin = context.req.header('origin');
    if (!origin || origins.includes(origin) || isOwnPage(context, origin)) return next();
    // Anyone can send any text as an origin, and this goes into the log.
    const shown = origin.slice(0, 100).replace(/[^ -~]/g, '?');
    const error = new RoomError(
      'forbidden',
      `The origin ${shown} is not allowed. ${ORIGIN_ADVICE}`,
    );
    // The browser hides this refusal from the page, so the log is the only place to read it.
    if (!loggedOrigins.has(shown) && loggedOrigins.size < MAX_ORIGINS_LOGGED) {
      loggedOrigins.add(shown);
      report(error);
    }
    return refusal(error);
  });
  if (origins.length)
    app.use(
      cors({ origin: origins, credentials: true, exposeHeaders: ['retry-after'], maxAge: 7200 }),
    );
  app.post('*', limitBody(bodyBytes));
  const allow = origins.length ? 'GET, POST, OPTIONS' : 'GET, POST';
  app.notFound(() => refusal(new RoomError('bad-request', 'Use GET or POST.'), 405, { allow }));
  app.onError((error) => {
    // Its message is for the operator.
    if ((error as RoomError).code === 'server-error') {
      report(error);
      return refusal(
        new RoomError('server-error', 'The server cannot play this game. Its log has the cause.'),
      );
    }
    if (isOurs(error)) return refusal(error as RoomError);
    report(error);
    return refusal(new RoomError('unreachable', 'The server failed.'), 500);
  });
  return app;
}

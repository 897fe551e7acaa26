// app/api/game/route.ts
import { server } from './server';

export const maxDuration = 60;

export const GET = server.fetch;
export const POST = server.fetch;
export const OPTIONS = server.fetch;

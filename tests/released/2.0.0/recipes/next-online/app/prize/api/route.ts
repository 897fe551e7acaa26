// app/prize/api/route.ts
import { server } from '../server';

export const GET = server.fetch;
export const POST = server.fetch;
export const OPTIONS = server.fetch;

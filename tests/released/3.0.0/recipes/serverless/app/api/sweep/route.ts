// app/api/sweep/route.ts
import { server } from '../game/server';

export const maxDuration = 60;

export async function GET(request: Request) {
  const secret = process.env.CRON_SECRET;
  if (!secret || request.headers.get('authorization') !== `Bearer ${secret}`) {
    return new Response(null, { status: 401 });
  }
  await server.sweep();
  return new Response(null, { status: 204 });
}

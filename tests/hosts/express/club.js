// What the open challenge leaves to its host: a sign-in, a channel and a database.
import express from 'express';
import { appendFileSync, readFileSync } from 'node:fs';

const CHANNELS = { games: { ada: 'member', grace: 'member', lin: 'member', guest: 'guest' } };

export const sessionOptions = { secret: 'only for this test', cookie: { maxAge: 3_600_000 } };
export const roleIn = async (channel, user) => CHANNELS[channel]?.[user];
export const displayNameOf = async (user) => user.toUpperCase();

const posts = [];
export const savePost = async (post) => posts.push(post);

export const routes = express
  .Router()
  .use(express.static('dist'))
  .get('/posts', (_, response) => response.json(posts))
  .post('/sign-in/:user', (request, response) => {
    request.session.user = request.params.user;
    response.end();
  })
  .post('/sign-out', (request, response) => request.session.destroy(() => response.end()));

/** The first call fails after it has stored the award, so the result comes twice. */
export async function awardOnce(id, user) {
  appendFileSync('calls.txt', `${id} ${user}\n`);
  if (readFileSync('awards.txt', { encoding: 'utf8', flag: 'a+' }).includes(id)) return;
  appendFileSync('awards.txt', `${id} ${user}\n`);
  throw new Error("The database's answer was lost.");
}

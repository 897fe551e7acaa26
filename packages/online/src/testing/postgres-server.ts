import { execFile, execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Database } from './databases.js';

const DEBIAN = '/usr/lib/postgresql';

const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));

/** Starts Postgres in `folder`. Given a `poolerPort`, its address is that of a PgBouncer before it. */
export async function startPostgres(
  folder: string,
  port: number,
  poolerPort?: number,
): Promise<Required<Database>> {
  // Neither program runs as root.
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const folders = readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin'));
  const env = { PATH: [...folders, '/usr/sbin', process.env.PATH].join(':') };
  const options = { ...user, env, cwd: folder, timeout: 600_000 };

  const launch = (program: string, flags: string[], ready: RegExp): Promise<ChildProcess> =>
    new Promise((resolve, reject) => {
      const child = spawn(program, flags, { ...options, killSignal: 'SIGQUIT' });
      child.on('error', (cause) => reject(new Error(`Install ${program}.`, { cause })));
      child.on('exit', () => reject(new Error(`${program} did not start.`)));
      child.stderr.on('data', (text) => ready.test(`${text}`) && resolve(child));
    });

  let postgres: ChildProcess;
  async function start(): Promise<void> {
    const flags = ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
    postgres = await launch('postgres', flags, /ready to accept/);
  }
  async function kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    if (signal === 'SIGKILL') {
      // Each connection is a process. SIGQUIT ends them all as a crash would.
      await kill('SIGCONT');
      if (postgres.kill('SIGQUIT')) await once(postgres, 'exit');
    } else if (postgres.kill(signal)) {
      await once(spawn('pkill', [`-${signal}`, '-P', `${postgres.pid}`]), 'exit');
    }
  }

  const setup = ['-D', 'data', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  await promisify(execFile)('initdb', setup, options);
  await start();

  let pooler: ChildProcess | undefined;
  if (poolerPort) {
    const settings = `[databases]
postgres = host=127.0.0.1 port=${port} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${poolerPort}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_login_retry = 1
`;
    writeFileSync(join(folder, 'pgbouncer.ini'), settings);
    pooler = await launch('pgbouncer', ['pgbouncer.ini'], /process up/);
  }

  return {
    address: `postgres://postgres@127.0.0.1:${poolerPort ?? port}/postgres`,
    folder,
    start,
    kill,
    async remove() {
      if (pooler?.kill('SIGKILL')) await once(pooler, 'exit');
      await kill();
    },
  };
}

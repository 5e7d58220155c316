import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Loading Testcontainers takes a second or two, which a machine with no sign of Docker is spared. */
function mayHaveDocker(env: NodeJS.ProcessEnv): boolean {
  const inHome = ['.docker/run/docker.sock', '.docker/desktop/docker.sock', '.testcontainers.properties'];
  return (
    Boolean(env.DOCKER_HOST) ||
    process.platform === 'win32' ||
    [
      '/var/run/docker.sock',
      join(env.XDG_RUNTIME_DIR ?? '/run', 'docker.sock'),
      ...inHome.map((path) => join(homedir(), path)),
    ].some(existsSync)
  );
}

/** BANCA_SERVERS is `docker` or `local`; unset, it is Docker wherever an engine answers on this machine. */
export async function usesDocker(env: NodeJS.ProcessEnv): Promise<boolean> {
  const choice = env.BANCA_SERVERS;
  if (choice === 'local') return false;
  if (choice && choice !== 'docker') throw new Error('BANCA_SERVERS must be docker or local');
  try {
    if (!mayHaveDocker(env)) throw new Error('no Docker engine answers');
    await (await import('./docker-engine.ts')).connectEngine();
    return true;
  } catch (error) {
    if (choice) throw new Error(`BANCA_SERVERS is docker, but ${(error as Error).message}`);
    return false;
  }
}

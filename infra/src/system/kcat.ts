import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ensureTool } from '@banca/local/tools';

/** Runs kcat, a Kafka client that shares no code with Banca. */
export async function runKcat(
  brokers: string,
  args: readonly string[],
  input = '',
): Promise<{ stdout: string; stderr: string }> {
  const running = promisify(execFile)(await ensureTool('kcat'), ['-b', brokers, ...args], {
    timeout: 60_000,
    maxBuffer: 2 ** 26,
  });
  running.child.stdin?.on('error', () => undefined).end(input);
  return running;
}

/** What kcat prints. */
export async function kcat(brokers: string, args: readonly string[], input = ''): Promise<string> {
  return (await runKcat(brokers, args, input)).stdout;
}

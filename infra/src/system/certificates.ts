import { join } from 'node:path';
import { ensureTool, runProgram } from '@banca/local/tools';

/** A self-signed certificate for this machine, which so serves as its own authority. */
export async function makeCertificate(
  dir: string,
  name: string,
  address = '127.0.0.1',
): Promise<{ certFile: string; keyFile: string }> {
  const certFile = join(dir, `${name}.crt`);
  const keyFile = join(dir, `${name}.key`);
  await runProgram(await ensureTool('openssl'), [
    ...`req -x509 -newkey rsa:2048 -nodes -days 1 -addext subjectAltName=IP:${address},DNS:localhost`.split(
      ' ',
    ),
    ...['-subj', `/CN=${name}`, '-out', certFile, '-keyout', keyFile],
  ]);
  return { certFile, keyFile };
}

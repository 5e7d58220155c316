import { generateKeyPair } from 'node:crypto';
import { promisify } from 'node:util';

export const RSA_BITS = 2048;

export interface KeyPair {
  publicKey: string;
  privateKey: string;
}

/** Both as PEM. */
export function newKeyPair(): Promise<KeyPair> {
  return promisify(generateKeyPair)('rsa', {
    modulusLength: RSA_BITS,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs1', format: 'pem' },
  });
}

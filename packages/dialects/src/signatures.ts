import { createHmac, createPrivateKey, createPublicKey, sign, timingSafeEqual, verify } from 'node:crypto';
import { promisify } from 'node:util';

export type Signer = (body: Buffer) => Promise<string>;
export type Verifier = (body: Buffer, signature: string) => boolean;

/** Signatures over a body's raw bytes. A key is a shared secret or PEM text, and is parsed once. */
export interface SignatureScheme {
  signer(key: string): Signer;
  verifier(key: string): Verifier;
}

function hmac(secret: string, body: Buffer): string {
  return createHmac('sha256', secret).update(body).digest('hex');
}

export const HEX_HMAC_SHA256: SignatureScheme = {
  signer: (secret) => async (body) => hmac(secret, body),
  verifier: (secret) => (body, signature) =>
    /^[0-9a-f]{64}$/i.test(signature) &&
    timingSafeEqual(Buffer.from(signature, 'hex'), Buffer.from(hmac(secret, body), 'hex')),
};

/** An RSA signature takes about a millisecond, so it is made off the event loop. */
const signOnThreadPool = promisify(sign);

export const BASE64_RSA_SHA256: SignatureScheme = {
  signer(pem) {
    const key = createPrivateKey(pem);
    return async (body) => (await signOnThreadPool('sha256', body, key)).toString('base64');
  },
  verifier(pem) {
    const key = createPublicKey(pem);
    return (body, signature) => verify('sha256', body, key, Buffer.from(signature, 'base64'));
  },
};

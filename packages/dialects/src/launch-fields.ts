import { plainText } from '@banca/contracts/values';
import { MAX_TOKEN_LENGTH } from '@banca/contracts/wallet-transaction';
import { z } from 'zod';

export const token = plainText(MAX_TOKEN_LENGTH);
export const optionalText = z.string().nullish();

/** Some casinos number their players and brands. */
export const textOrNumber = z.union([z.string(), z.int().transform(String)], {
  error: 'must be text or a whole number',
});

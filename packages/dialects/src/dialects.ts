import type { WalletSettings } from '@banca/contracts/operator';
import { caleta } from './caleta.ts';
import type { Dialect } from './dialect.ts';
import { hub88 } from './hub88.ts';
import { softswiss } from './softswiss.ts';

export type DialectName = Exclude<WalletSettings['kind'], 'ledger'>;

export const DIALECTS: Record<DialectName, Dialect> = { softswiss, caleta, hub88 };

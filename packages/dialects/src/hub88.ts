import type { Dialect } from './dialect.ts';
import { hubFamilyDialect, type Variant } from './hub-family.ts';

export const HUB88: Variant = {
  signatureHeader: 'x-hub88-signature',
  walletPaths: {
    balance: '/supplier/generic/v2/user/balance',
    debit: '/supplier/generic/v2/transaction/bet',
    credit: '/supplier/generic/v2/transaction/win',
    rollback: '/supplier/generic/v2/transaction/rollback',
  },
  gamePath: '/hub88/game',
  demoCurrency: 'XXX',
  supportsFreeBets: false,
  wantsRollback: (reason) => reason !== 'insufficient_funds' && reason !== 'limit_reached',
};

export const hub88: Dialect = hubFamilyDialect(HUB88);

import { FREE_BET_ROUTES } from './caleta-free-bets.ts';
import type { Dialect } from './dialect.ts';
import { hubFamilyDialect, type Variant } from './hub-family.ts';

export const CALETA: Variant = {
  signatureHeader: 'x-auth-signature',
  walletPaths: {
    balance: '/wallet/balance',
    debit: '/wallet/bet',
    credit: '/wallet/win',
    rollback: '/wallet/rollback',
  },
  gamePath: '/caleta/api/game',
  demoCurrency: 'FUN',
  supportsFreeBets: true,
  wantsRollback: () => false,
};

export const caleta: Dialect = hubFamilyDialect(CALETA, FREE_BET_ROUTES);

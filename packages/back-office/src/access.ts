import { DEFAULT_SETTINGS, type Operator } from '@banca/contracts/operator';
import type { Permission } from '@banca/contracts/permissions';
import type { Parsed } from '@banca/contracts/route';
import type { OPERATOR_ROUTES } from '@banca/contracts/routes/operator';
import { createContext, useContext } from 'react';

/** What the gateway says of the key that is signed in. */
export type Identity = Parsed<typeof OPERATOR_ROUTES.operator, 'reply'>;

export const SignedIn = createContext<Identity & { reload?: () => void }>({
  actor: '',
  role: '',
  administrator: false,
  permissions: [],
  operator: DEFAULT_SETTINGS,
});

export function useOperator(): Operator {
  return useContext(SignedIn).operator;
}

/** Ask with a route's own `permission`, so that the page and the gateway cannot disagree. */
export function useMay(): (route: { permission: Permission }) => boolean {
  const { permissions } = useContext(SignedIn);
  return ({ permission }) => permissions.includes(permission);
}

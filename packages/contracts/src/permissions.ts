export const ROLES = ['platform', 'support', 'finance', 'maths', 'manager'] as const;
export type Role = (typeof ROLES)[number];

/**
 * What a route can need of a key, and the roles that have it besides `manager`, who has all but `deployment`.
 * That one belongs to the keys in the environment alone.
 */
export const PERMISSIONS = {
  overview: ['platform', 'support', 'finance', 'maths'],
  sessions: ['platform'],
  transfers: ['platform'],
  grants: ['platform'],
  feed: ['platform', 'finance'],
  'replay-links': ['platform', 'support'],
  players: ['platform', 'support', 'finance'],
  limits: ['platform', 'support'],
  'stuck-rounds': ['support'],
  owed: ['support', 'finance'],
  'hand-payments': ['finance'],
  reports: ['finance'],
  maths: ['maths'],
  switches: [],
  log: [],
  keys: [],
  deployment: [],
} as const satisfies Record<string, readonly Role[]>;
export type Permission = keyof typeof PERMISSIONS;

export function isRole(name: string): name is Role {
  return (ROLES as readonly string[]).includes(name);
}

export function permissionsOf(role: Role, isAdministrator = false): Permission[] {
  return (Object.keys(PERMISSIONS) as Permission[]).filter((permission) => {
    if (permission === 'deployment') return isAdministrator;
    return role === 'manager' || (PERMISSIONS[permission] as readonly Role[]).includes(role);
  });
}

export function schemaOf(service: string): string {
  return service.replaceAll('-', '_');
}

/** Roles belong to the whole server, so the database's name keeps two deployments on it apart. */
export function roleOf(database: string, service: string): string {
  return `${database}_${schemaOf(service)}`;
}

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** Every hot statement is a lookup by key; a plan cached while a table was small must stay one as it grows. */
export const PLANNER_SETTINGS = { enable_seqscan: 'off', enable_bitmapscan: 'off', jit: 'off' } as const;

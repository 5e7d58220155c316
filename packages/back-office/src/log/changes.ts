export interface Change {
  field: string;
  before: string | undefined;
  after: string | undefined;
}

function fieldsOf(value: unknown, path = ''): [string, string][] {
  if (value === undefined || (value === null && path === '')) return [];
  if (typeof value !== 'object' || value === null)
    return [[path, typeof value === 'string' ? value : JSON.stringify(value)]];
  return Object.entries(value).flatMap(([name, part]) => fieldsOf(part, path ? `${path}.${name}` : name));
}

/** The fields in which two sides of a log entry differ, named by their paths. */
export function changesOf(before: unknown, after: unknown): Change[] {
  const [was, is] = [new Map(fieldsOf(before)), new Map(fieldsOf(after))];
  return [...new Set([...was.keys(), ...is.keys()])]
    .map((field) => ({ field, before: was.get(field), after: is.get(field) }))
    .filter((change) => change.before !== change.after);
}

import { bigint, customType } from 'drizzle-orm/pg-core';

/** A timestamptz that code sees as ISO text in UTC, as messages and replies carry it. */
export const instant = customType<{ data: string; driverData: string | Date }>({
  dataType: () => 'timestamp with time zone',
  fromDriver: (value) => new Date(value).toISOString(),
});

export function int8(name: string): ReturnType<typeof bigint<string, 'number'>> {
  return bigint(name, { mode: 'number' });
}

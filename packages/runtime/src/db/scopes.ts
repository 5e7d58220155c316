import { DEFAULT_OPERATOR, type Scope, scopePrefix } from '@banca/contracts/account-id';
import { type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';

/* What account-id.ts says of an account id, in SQL. */

/** The account id in `column` is of the scope whose `scopePrefix` is in `placeholder`. */
export function inScopeSql(column: string, placeholder: string): string {
  return `(case when ${placeholder}::text = '' then strpos(${column}, chr(31)) = 0
    else starts_with(${column}, ${placeholder}::text) end)`;
}

export function inScope(column: PgColumn, scope: Scope): SQL {
  const prefix = scopePrefix(scope);
  return prefix === '' ? sql`strpos(${column}, chr(31)) = 0` : sql`starts_with(${column}, ${prefix}::text)`;
}

/** The account id in `column` is one of the operator's, in any currency, and no demo's. */
export function ofOperator(column: PgColumn, operator: string): SQL {
  return sql`(case when strpos(${column}, chr(31)) = 0 then ${DEFAULT_OPERATOR}::text
    when split_part(${column}, chr(31), 3) <> 'demo' then split_part(${column}, chr(31), 1) end) = ${operator}::text`;
}

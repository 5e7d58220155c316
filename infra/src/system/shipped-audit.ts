import * as auditor from '@banca/audit/audit';
import type { AuditReport } from '@banca/audit/report';
import { loadTitles } from '@banca/cli/titles/load';
import type { PGlite } from '@electric-sql/pglite';

/* The audit of a deployment that has the shipped titles alone. */

export const SHIPPED = await loadTitles();

export function auditDatabase(
  url: string,
  seedKey: string | undefined,
  checkpointing?: auditor.Checkpointing,
): Promise<AuditReport> {
  return auditor.auditDatabase(url, seedKey, SHIPPED, checkpointing);
}

export function auditPglite(
  pglite: PGlite,
  seedKey: string | undefined,
  checkpointing?: auditor.Checkpointing,
): Promise<AuditReport> {
  return auditor.auditPglite(pglite, seedKey, SHIPPED, checkpointing);
}

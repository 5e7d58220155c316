export * from './plan.ts';
export * from './reconciliation.ts';
export * from './routes.ts';
export * from './sale-log.ts';
export * from './schemas.ts';
export * from './stock.ts';
export * from './verify-log.ts';
export * from './verify-ticket.ts';

/** Kafka, PostgreSQL or another service is away. The work is retried, and never dead-lettered. */
export class OutageError extends Error {}

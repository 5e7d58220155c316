import 'vitest';

declare module 'vitest' {
  export interface ProvidedContext {
    /** The run's one Kafka. Tests keep apart by KAFKA_PREFIX. Integration tests only. */
    kafkaBrokers: string;
    /** The superuser's URL of the run's one PostgreSQL. Tests keep apart by database. Integration tests only. */
    postgresUrl: string;
    /** The path of this run's own build of banca.js. */
    bundle: string;
    /** The path of Chromium. Browser tests only. */
    chromium: string;
  }
}

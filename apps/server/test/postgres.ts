export { freePort, hasPostgres, startPostgres } from '../../../scripts/harness/postgres.ts';

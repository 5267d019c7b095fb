export { serve } from '../../../scripts/harness/server.ts';

import { serveTasks } from '../platform/workers.ts';
import { tasks } from './tasks.ts';

serveTasks(tasks);

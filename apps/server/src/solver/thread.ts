import { workerData } from 'node:worker_threads';
import { serveTasks } from '../platform/workers.ts';
import { createTasks } from './tasks.ts';

serveTasks(createTasks(workerData));

import { Piscina } from 'piscina';
import type { Limits } from '../limits.ts';
import { runTask, type Task, type Verdict } from './checks.ts';
import { Turns } from './turns.ts';

const turns = new Turns(Piscina.workerData as Limits['verifying']);

export default (task: Task): Promise<Verdict> => runTask(turns, task);

import { refusal } from './refusals.ts';

/** Once a node has begun to shut down, it finishes the work in hand and takes no more. */
export class Shutdown {
  begun = false;

  refuseIfBegun(): void {
    if (this.begun) throw refusal('unavailable.restarting');
  }
}

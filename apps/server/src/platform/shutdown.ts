import { refusal } from './refusals.ts';

/** How long the work in hand has. A client that is refused after that asks another node, or this one when it is back. */
const GRACE = 3_000;

/** Work that can be waited for. Some can be cut short too, and then refuses what is left. */
interface WorkInHand {
  drain(): Promise<void>;
  close?(): Promise<void>;
}

/** Once a node has begun to shut down, it answers the work in hand and takes no more. */
export class Shutdown {
  begun = false;

  refuseIfBegun(): void {
    if (this.begun) throw refusal('unavailable.restarting');
  }

  async finish(work: WorkInHand[]): Promise<void> {
    const closeAll = () => Promise.all(work.map((each) => each.close?.()));
    const deadline = setTimeout(closeAll, GRACE);
    await Promise.all(work.map((each) => each.drain()));
    clearTimeout(deadline);
    await closeAll();
  }
}

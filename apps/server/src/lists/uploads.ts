import { Refusal } from '@hangman/engine';
import { OWN_LISTS } from '@hangman/protocol';
import type { Request } from 'express';
import { refusal } from '../platform/refusals.ts';

function tooLarge(): Refusal {
  return refusal('too_large.body', OWN_LISTS.uploadBytes / 1024);
}

/** All addresses together may hold this many times what one may. */
const SHARES = 3;

/** Receives files, and bounds the memory that those waiting to be read take together. */
export class Uploads {
  private held = 0;
  private readonly heldBy = new Map<string, number>();

  /** `mostBytes` is for one caller. */
  constructor(private readonly mostBytes: number) {}

  async receive<T>(request: Request, caller: string, work: (bytes: Buffer) => Promise<T>): Promise<T> {
    if (Number(request.get('Content-Length')) > OWN_LISTS.uploadBytes) throw tooLarge();
    if ((request.get('Content-Encoding') ?? 'identity') !== 'identity' || request.is('multipart'))
      throw refusal('bad_request.wrapped');
    const pieces: Buffer[] = [];
    let size = 0;
    try {
      // Bytes count as they arrive, so a client that only promises a file takes no space from others.
      for await (const piece of request.iterator({ destroyOnReturn: false })) {
        size += piece.length;
        const own = this.hold(caller, piece.length);
        if (size > OWN_LISTS.uploadBytes) throw tooLarge();
        if (own > this.mostBytes || this.held > SHARES * this.mostBytes) throw refusal('busy.lists');
        pieces.push(piece);
      }
      return await work(Buffer.concat(pieces.splice(0)));
    } catch (error) {
      request.resume();
      throw request.complete || error instanceof Refusal ? error : refusal('bad_request.cut_off');
    } finally {
      this.hold(caller, -size);
    }
  }

  /** Gives what the caller holds now. */
  private hold(caller: string, bytes: number): number {
    const own = (this.heldBy.get(caller) ?? 0) + bytes;
    this.held += bytes;
    if (own > 0) this.heldBy.set(caller, own);
    else this.heldBy.delete(caller);
    return own;
  }
}

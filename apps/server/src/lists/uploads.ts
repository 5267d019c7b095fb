import { Refusal } from '@hangman/engine';
import { OWN_LISTS } from '@hangman/protocol';
import type { Request } from 'express';
import { refusal } from '../platform/refusals.ts';

function tooLarge(): Refusal {
  return refusal('too_large.body', OWN_LISTS.uploadBytes / 1024);
}

/** Receives files, and bounds the memory that those waiting to be read take together. */
export class Uploads {
  private held = 0;

  constructor(private readonly mostBytes: number) {}

  async receive<T>(request: Request, work: (bytes: Buffer) => Promise<T>): Promise<T> {
    if (Number(request.get('Content-Length')) > OWN_LISTS.uploadBytes) throw tooLarge();
    if ((request.get('Content-Encoding') ?? 'identity') !== 'identity' || request.is('multipart'))
      throw refusal('bad_request.wrapped');
    const pieces: Buffer[] = [];
    let size = 0;
    try {
      // Bytes count as they arrive, so a client that only promises a file takes no space from others.
      for await (const piece of request.iterator({ destroyOnReturn: false })) {
        size += piece.length;
        this.held += piece.length;
        if (size > OWN_LISTS.uploadBytes) throw tooLarge();
        if (this.held > this.mostBytes) throw refusal('busy.lists');
        pieces.push(piece);
      }
      return await work(Buffer.concat(pieces.splice(0)));
    } catch (error) {
      request.resume();
      throw request.complete || error instanceof Refusal ? error : refusal('bad_request.cut_off');
    } finally {
      this.held -= size;
    }
  }
}

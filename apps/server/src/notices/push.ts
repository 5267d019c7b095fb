import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Notice, NoticeWords } from '@hangman/protocol';
import { DAY } from '../platform/limits.ts';
import { isLoopback } from '../platform/network.ts';
import { isAllowedEndpoint } from './endpoints.ts';
import type { KeyPair, NoticeStore, Subscription } from './store.ts';

export interface PushOptions {
  /** False to send no notices. */
  push?: boolean;
  /** Where notices may go besides the browsers' own services. */
  pushOrigins?: string[];
}

export const ANSWER_WITHIN = 10_000;
/** How long a service keeps a notice for a device that is off. */
const KEPT_FOR = 7 * DAY;

/** A service wants to know who sends, and Apple's refuses a local address. */
function senderAt(publicUrl = ''): string {
  const isPublic = publicUrl.startsWith('https:') && !isLoopback(new URL(publicUrl).hostname);
  return isPublic ? publicUrl : 'mailto:hangman@example.com';
}

/** Words a notice, encrypts it for one browser, and posts it to that browser's push service. */
export class Push {
  /** Absent while no notices are sent. */
  key?: KeyPair;

  constructor(
    private readonly options: PushOptions & { dist: string; publicUrl?: string },
    private readonly store: NoticeStore,
  ) {}

  async start(): Promise<void> {
    if (this.options.push === false) return;
    this.key = await this.store.key(async () => (await import('web-push')).generateVAPIDKeys());
  }

  reaches(endpoint: string): boolean {
    return isAllowedEndpoint(endpoint, this.options.pushOrigins);
  }

  /** Gives the service's status, or nothing if it did not answer. A redirect is an answer, and is not followed. */
  async send(to: Subscription, friend: string): Promise<number | undefined> {
    const { generateRequestDetails } = await import('web-push');
    const { endpoint, p256dh, auth, code, token_hash } = to;
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(await this.noticeFor(to, friend)),
      {
        vapidDetails: this.key && { ...this.key, subject: senderAt(this.options.publicUrl) },
        TTL: KEPT_FOR / 1000,
        // It has a later notice replace one that waits. The service can read it, so it is not the room's code.
        topic: hash('sha256', `${code} ${token_hash}`, 'base64url').slice(0, 32),
      },
    );
    const response = await fetch(endpoint, {
      method: 'POST',
      headers,
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(ANSWER_WITHIN),
    }).catch(() => undefined);
    response?.body?.cancel().catch(() => {});
    return response?.status;
  }

  private async noticeFor({ code, language }: Subscription, friend: string): Promise<Notice> {
    const file = await readFile(join(this.options.dist, 'web/notice-words.json'), 'utf8');
    const all: [english: NoticeWords, ...NoticeWords[]] = JSON.parse(file);
    const words = all.find(({ lang }) => lang === language) ?? all[0];
    return { ...words, title: words.title.replace('{name}', () => friend), code };
  }
}

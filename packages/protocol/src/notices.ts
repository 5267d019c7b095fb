import { z } from 'zod';

const endpoint = z
  .string()
  .max(2048)
  .regex(/^[!-~]+$/, 'expected an address');

/** PUT api/rooms/:code/notices. `subscription` is the browser's own JSON. */
export const noticesSchema = z.object({
  subscription: z.object({
    endpoint,
    keys: z.object({ p256dh: z.string().max(100), auth: z.string().max(100) }),
  }),
  language: z.string().max(35).nullish(),
});

/** DELETE api/rooms/:code/notices. Without an endpoint, it ends them on all of the seat's devices. */
export const endNoticesSchema = z.object({ endpoint: endpoint.optional() });

/** What the build writes for each language. `{name}` in the title stands for the friend's. */
export interface NoticeWords {
  title: string;
  body: string;
  lang: string;
  dir: 'ltr' | 'rtl';
}

/** What a push carries to the service worker. */
export interface Notice extends NoticeWords {
  code: string;
}

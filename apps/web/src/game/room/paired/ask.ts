import { api } from '../../../lib/api.ts';
import { enterRoom, forgetSeat } from '../../../lib/seats.ts';
import { stored } from '../../../lib/storage.ts';
import { language as ownLanguage } from '../../../locales/language.ts';

const ownToken = stored('pairing-token');

/** The same in every tab, which is how the server knows not to pair them. */
function tokenOfBrowser(): string {
  const bytes = Array.from(crypto.getRandomValues(new Uint8Array(16)));
  if (!ownToken.get()) ownToken.set(bytes.map((byte) => byte.toString(16).padStart(2, '0')).join(''));
  return ownToken.get();
}

/** Opens this browser's seat in a paired room, perhaps in place of one that it is `doneWith`. */
export function enterPaired(code: string, token: string, doneWith?: string) {
  enterRoom({ code, token }, { replace: doneWith !== undefined });
  if (doneWith && doneWith !== code) forgetSeat(doneWith);
}

export async function playAnyone(language: string = ownLanguage, doneWith?: string) {
  const { code, token } = await api('POST pairings', { body: { language, token: tokenOfBrowser() } });
  enterPaired(code, token, doneWith);
}

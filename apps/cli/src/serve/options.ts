import { isIP } from 'node:net';
import { InvalidArgumentError } from 'commander';

/** `games/hangman` becomes `/games/hangman/`. */
export function basePath(value: string): string {
  const parts = value.split('/').filter(Boolean);
  if (parts.every((part) => /^[\w~-][\w.~-]*$/.test(part))) return ['', ...parts, ''].join('/');
  throw new InvalidArgumentError('Give a path of letters, digits and hyphens, such as /hangman.');
}

export function publicUrl(value: string): string {
  if (!/^https?:\/\//i.test(value) || !URL.canParse(value)) {
    throw new InvalidArgumentError('Give a whole address, such as https://games.example.org/hangman.');
  }
  const { origin, pathname } = new URL(value);
  return origin + pathname.replace(/\/*$/, '/');
}

function isSubnet(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]*)(?:\/(\d+))?$/.exec(text) ?? [];
  const most = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  return (
    ['loopback', 'linklocal', 'uniquelocal'].includes(text) || (Number(bits) >= 1 && Number(bits) <= most)
  );
}

export function proxies(value: string): number | string[] {
  if (/^\d+$/.test(value)) return Number(value);
  if (value === 'true' || value === 'false') return Number(value === 'true');
  const subnets = value.split(',').map((subnet) => subnet.trim());
  if (subnets.every(isSubnet)) return subnets;
  throw new InvalidArgumentError('Give a number of proxies, or subnets such as loopback,10.0.0.0/8.');
}

import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { Refusal } from '@hangman/engine';
import ipaddr from 'ipaddr.js';
import proxyaddr from 'proxy-addr';
import { causeOf, codeOf } from './cause.ts';

/**
 * A proxy must be the one to close an idle connection, or a request that it sends just then is lost. Caddy keeps one
 * for two minutes.
 */
const IDLE_CONNECTION = 130_000;

/** `flag` is the one that chose the port. */
export async function listen(
  server: Server,
  port: number,
  host: string | undefined,
  flag: string,
): Promise<AddressInfo> {
  server.keepAliveTimeout = IDLE_CONNECTION;
  // This one times a connection that has not had its first request.
  server.headersTimeout = IDLE_CONNECTION;
  try {
    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const cure = codeOf(error) === 'EADDRINUSE' ? `, so choose another with ${flag}` : '';
    throw new Refusal(
      'cannot_listen',
      `Cannot listen on port ${port}${host ? ` of ${host}` : ''}: ${causeOf(error)}${cure}.`,
    );
  }
}

export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(bare) ? ipaddr.process(bare).range() === 'loopback' : /(^|\.)localhost$/.test(host);
}

// A phone cannot reach the bridges of containers, virtual machines and tunnels.
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|bridge|tailscale|wg)|vEthernet|VirtualBox|VMware/i;

/** The address by which others on the network reach this machine. */
export function lanAddress(interfaces = networkInterfaces()): string | undefined {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )?.address;
}

export interface Addresses {
  local: string;
  /** Absent when nobody else can reach the server. */
  network?: string;
}

export function addressesOf({ address, port }: AddressInfo, basePath: string): Addresses {
  const urlOf = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${port}${basePath}`;
  if (isLoopback(address)) return { local: urlOf(address) };
  if (address !== '::' && address !== '0.0.0.0') return { local: urlOf(address), network: urlOf(address) };
  const lan = lanAddress();
  return { local: urlOf('localhost'), network: lan && urlOf(lan) };
}

export interface ProxyOptions {
  /** Where players reach the game. It ends with a slash. */
  publicUrl?: string;
  /** The number of proxies in front, or their addresses and subnets. */
  trustProxy?: number | string[];
}

/** Some proxies write `1.2.3.4:5678` or `[::1]:5678`. */
function withoutPort(address = ''): string {
  return ipaddr.isValid(address) ? address : address.replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
}

/** Judges where a request is from, alike for Express and for Socket.IO, which knows nothing of proxies. */
export class Callers {
  private readonly trusts: (address: string | undefined, hop: number) => boolean;
  private readonly publicOrigin: string | undefined;

  constructor({ trustProxy = 0, publicUrl }: ProxyOptions) {
    const trusts: (address: string, hop: number) => boolean =
      typeof trustProxy === 'number' ? (_, hop) => hop < trustProxy : proxyaddr.compile(trustProxy);
    this.trusts = (address, hop) => trusts(withoutPort(address), hop);
    this.publicOrigin = publicUrl && new URL(publicUrl).origin;
  }

  /** What limits count against. One household has a whole IPv6 /64. */
  addressOf(request: IncomingMessage): string {
    const address = withoutPort(proxyaddr(request, this.trusts));
    if (!ipaddr.isValid(address)) return 'unknown';
    const parsed = ipaddr.process(address);
    return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
  }

  /** A page of another site may not use the game. A program, which sends no Origin, may. */
  isAllowedOrigin({ headers, socket }: IncomingMessage): boolean {
    const { origin } = headers;
    if (origin === undefined || origin === this.publicOrigin) return true;
    if (!URL.canParse(origin)) return false;
    const forwarded = this.trusts(socket.remoteAddress, 0) ? headers['x-forwarded-host'] : undefined;
    const { protocol, host } = new URL(origin);
    // Each proxy adds to the list, so the first is what the browser asked for. A URL drops its default port.
    return [headers.host, forwarded?.toString().split(',')[0]].some((asked = '') => {
      const url = `${protocol}//${asked.trim()}`;
      return host !== '' && URL.canParse(url) && new URL(url).host === host;
    });
  }
}

/** A room code as people type, dictate or paste it: in any case, with spaces, or inside its link. */
export function readCode(typed: string): string {
  const inLink = /\/r\/([^/?#]+)/.exec(typed)?.[1];
  return (inLink ?? typed).toUpperCase().replace(/%20|[^\p{L}\p{N}]/gu, '');
}

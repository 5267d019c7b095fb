/** What there is of a room code in what someone types or pastes, even a link. The server says if it is one. */
export function codeIn(typed: string): string {
  const inLink = /\/r\/([^/?#]+)/.exec(typed)?.[1];
  return (inLink ?? typed).toUpperCase().replace(/%20|[^\p{L}\p{N}]/gu, '');
}

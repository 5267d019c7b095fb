/** In letters of the usual width. A capital is wider, and an M or a W wider still. */
export const widthOf = (part: string) =>
  part.length + 0.25 * (part.match(/\p{Lu}/gu)?.length ?? 0) + 0.6 * (part.match(/[mw]/gi)?.length ?? 0);

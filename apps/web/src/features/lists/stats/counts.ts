export type Count = [name: string, count: number];

export const mostOf = (counts: Count[]) => counts.reduce((most, [, count]) => Math.max(most, count), 1);

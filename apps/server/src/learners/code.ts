import { drawCode } from '../platform/codes.ts';
import { hashOf } from '../platform/secrets.ts';

/** 44.5 bits. */
export const newLearnerCode = () => drawCode('LLLD'.repeat(3));

/** A learner's token in one lesson or piece of homework. It follows from their code, so every device has the same. */
export const tokenOf = (code: string, report: string) => hashOf(`seat ${code} ${report}`);

import { createHash } from 'node:crypto';
import { customAlphabet } from 'nanoid';
import { CODE_ALPHABET } from '../entities/online/codes.ts';

/** 128 bits of SHA-256. */
export const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest().toString('base64url', 0, 16);

export const newCode = customAlphabet(CODE_ALPHABET);

/** 60 random bits. */
export const newId = (): string => newCode(12).toLowerCase();

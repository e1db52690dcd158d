/** From Devanagari to Sinhala, every script has its digits at the same place in its block of 128. */
const INDIAN_DIGIT = /(?=\p{Nd})[\u0966-\u0def]/gu;

export const withLatinDigits = (text: string) =>
  text.replace(INDIAN_DIGIT, (digit) => String((digit.charCodeAt(0) % 128) - 0x66));

import { evaluate } from 'mathjs/number';

const SIGNIFICANT_DIGITS = 12;

const SYMBOLS: Record<string, string> = { '×': '*', '÷': '/', '−': '-', π: ' pi ', '√': ' sqrt' };

/** Removes the rounding error of an inexact π, so that sin 180° is 0 and tan 90° is undefined. */
const exactAtZero = (value: number, angle: number) => (Math.abs(value) < Math.abs(angle) * 1e-15 ? 0 : value);

function functionsIn(degrees: boolean) {
  const unit = degrees ? Math.PI / 180 : 1;
  const sin = (angle: number) => exactAtZero(Math.sin(angle * unit), angle * unit);
  const cos = (angle: number) => exactAtZero(Math.cos(angle * unit), angle * unit);
  return {
    sin,
    cos,
    tan: (angle: number) => sin(angle) / cos(angle),
    asin: (ratio: number) => Math.asin(ratio) / unit,
    acos: (ratio: number) => Math.acos(ratio) / unit,
    atan: (ratio: number) => Math.atan(ratio) / unit,
    ln: Math.log,
    log: Math.log10,
  };
}

/** Evaluates the entered expression, or returns undefined. Unclosed brackets are closed automatically. */
export function calculate(keyed: string, { degrees }: { degrees: boolean }) {
  const unclosed = keyed.split('(').length - keyed.split(')').length;
  const expression =
    keyed.replace(/[×÷−π√]/g, (symbol) => SYMBOLS[symbol] ?? '') + ')'.repeat(Math.max(unclosed, 0));
  try {
    const value: unknown = evaluate(expression, functionsIn(degrees));
    return typeof value === 'number' && Number.isFinite(value)
      ? Number(value.toPrecision(SIGNIFICANT_DIGITS))
      : undefined;
  } catch {
    return undefined;
  }
}

import { formatMoney } from '#shared/commerce/money';

// The books are kept in India's time, wherever the browser is.
const inIndia = (options: Intl.DateTimeFormatOptions) => {
  const format = new Intl.DateTimeFormat('en-IN', { timeZone: 'Asia/Kolkata', hourCycle: 'h23', ...options });
  return (time: number) => format.format(time);
};

const DAY = { day: 'numeric', month: 'short' } as const;

export const dayOf = inIndia(DAY);
export const timeOf = inIndia({ ...DAY, hour: '2-digit', minute: '2-digit' });
export const exactTimeOf = inIndia({
  ...DAY,
  year: 'numeric',
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
});

export const money = (paise: number) => formatMoney(paise, { alwaysPaise: true });

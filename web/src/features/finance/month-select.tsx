import { NativeSelect } from '@mantine/core';
import { addMonths, monthName } from '#shared/finance/periods';
import { istMonth } from '#shared/time';
import { serverTime } from '@/lib/config';
import { useFilters } from '@/lib/use-filters';

/** The record retention period under GST law, plus a year. */
const MONTHS_OFFERED = 96;

const monthsBack = () =>
  Array.from({ length: MONTHS_OFFERED }, (_, back) => addMonths(istMonth(serverTime()), -back));

/** The month in the URL, or else the month `back` months ago. */
export function useChosenMonth(back = 1) {
  const [asked, months] = [useFilters().get('month'), monthsBack()];
  return months.includes(asked) ? asked : (months[back] as string);
}

export function MonthSelect({ month }: { month: string }) {
  const filters = useFilters();
  return (
    <NativeSelect
      label="Month"
      w={{ base: '100%', xs: '13rem' }}
      data={monthsBack().map((value) => ({ value, label: monthName(value) }))}
      value={month}
      onChange={(event) => filters.set({ month: event.currentTarget.value, from: '', to: '' })}
    />
  );
}

import { NativeSelect } from '@mantine/core';
import { useFilters } from '@/lib/use-filters';

interface Props {
  name: string;
  label: string;
  options: { value: string; label: string }[];
}

export function SelectFilter({ name, label, options }: Props) {
  const filters = useFilters();
  return (
    <NativeSelect
      label={label}
      flex={{ base: '1 1 8rem', sm: '0 1 auto' }}
      miw={0}
      data={[{ value: '', label: 'All' }, ...options]}
      value={filters.get(name)}
      onChange={(event) => filters.set({ [name]: event.currentTarget.value })}
    />
  );
}

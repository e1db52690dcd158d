import { Combobox, Group, InputBase, Skeleton, Text, useCombobox } from '@mantine/core';
import { useEffect, useState } from 'react';
import { t } from '#shared/text/messages';
import { type Country, searchCountries, useCountries } from '@/lib/countries';
import { Loaded } from './loaded';

interface Props {
  label: string;
  /** What the closed field shows. */
  shown: string;
  onPick: (country: Country) => void;
  /** Without it, every country is offered. */
  offers?: (country: Country) => boolean;
  width?: number;
}

const optionsOf = (countries: Country[]) =>
  countries.map(({ code, name, dialCode }) => (
    <Combobox.Option key={code} value={code}>
      <Group justify="space-between" wrap="nowrap" mih={32} fz="sm">
        {name}{' '}
        <Text span inherit opacity={0.8}>
          {dialCode}
        </Text>
      </Group>
    </Combobox.Option>
  ));

function Choices({ countries }: { countries: Country[] }) {
  const suggested = countries.filter((country) => country.suggested);
  const others = countries.filter((country) => !country.suggested);
  if (countries.length === 0) return <Combobox.Empty>{t('No such country is offered')}</Combobox.Empty>;
  if (suggested.length === 0 || others.length === 0) return optionsOf(countries);
  return (
    <>
      <Combobox.Group label={t('Suggested')}>{optionsOf(suggested)}</Combobox.Group>
      <Combobox.Group label={t('Other countries')}>{optionsOf(others)}</Combobox.Group>
    </>
  );
}

/** Searches by name or dial prefix. The list is fetched when it is first opened. */
export function CountryPicker({ label, shown, onPick, offers = () => true, width }: Props) {
  const [typed, setTyped] = useState('');
  const store = useCombobox({
    onDropdownOpen: () => store.focusSearchInput(),
    onDropdownClose(source) {
      setTyped('');
      if (source === 'keyboard') store.focusTarget();
    },
  });
  const query = useCountries({ enabled: store.dropdownOpened });
  const { selectFirstOption } = store;
  // So that Enter takes the first country that is found.
  useEffect(() => {
    if (typed && query.data) selectFirstOption();
  }, [typed, query.data, selectFirstOption]);

  function pick(code: string) {
    const country = query.data?.countries.find((each) => each.code === code);
    if (country) onPick(country);
    store.closeDropdown('keyboard');
  }

  return (
    <Combobox
      store={store}
      width={288}
      position="bottom-start"
      keepMounted={false}
      shadow="md"
      onOptionSubmit={pick}
    >
      <Combobox.Target targetType="button" withExpandedAttribute>
        <InputBase
          component="button"
          type="button"
          label={label}
          w={width}
          size="md"
          pointer
          rightSection={<Combobox.Chevron />}
          rightSectionPointerEvents="none"
          onClick={() => store.toggleDropdown()}
        >
          <Text span inherit truncate display="block">
            {shown}
          </Text>
        </InputBase>
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Search
          aria-label={t('Search the countries')}
          placeholder={t('Name or prefix')}
          size="md"
          value={typed}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
        <Loaded query={query} what={t('the countries')} skeleton={<Skeleton h={132} />}>
          {({ countries }) => (
            <Combobox.Options
              aria-label={t('Countries')}
              mah={264}
              tabIndex={0}
              style={{ overflowY: 'auto' }}
            >
              <Choices countries={searchCountries(countries.filter(offers), typed)} />
            </Combobox.Options>
          )}
        </Loaded>
      </Combobox.Dropdown>
    </Combobox>
  );
}

import { allCountries } from 'country-region-data';
import { getCountryCallingCode, isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';
import type { Address } from '#shared/commerce/orders/address';
import { INDIA, INDIAN_STATES } from '#shared/commerce/orders/states';

const byName = new Intl.Collator('en').compare;

/** India, its neighbours, and the countries where most Indian students abroad live. */
const SUGGESTED = new Set([INDIA, 'NP', 'BD', 'AE', 'GB', 'US']);

export const COUNTRIES = allCountries
  .map(([name, code, regions]) => ({
    code: code as string,
    name,
    dialCode: isSupportedCountry(code) ? `+${getCountryCallingCode(code)}` : undefined,
    suggested: SUGGESTED.has(code),
    states: code === INDIA ? Object.values(INDIAN_STATES).toSorted(byName) : regions.map(([state]) => state),
  }))
  .toSorted((a, b) => byName(a.name, b.name));

export const findCountry = (code: string) => COUNTRIES.find((country) => country.code === code);

export const phoneWithDialCode = ({ number, country }: Address) =>
  parsePhoneNumberFromString(number, isSupportedCountry(country) ? country : undefined)?.number ?? number;

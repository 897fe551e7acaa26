/** A length of time in a language, such as "2 days". */
export const inUnits = (locale: string, count: number, unit: string): string =>
  count.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });

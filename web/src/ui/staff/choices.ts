/** The entries of a select, from things that have an id and a name. */
export const toChoices = (named: { id: string; name: string }[]) =>
  named.map(({ id, name }) => ({ value: id, label: name }));

/** The entries of a select, from each value's label. The empty value comes first, even beside numbers. */
export const labelsToChoices = (labels: Record<string, string>) =>
  Object.entries(labels)
    .map(([value, label]) => ({ value, label }))
    .toSorted((a, b) => Number(!!a.value) - Number(!!b.value));
